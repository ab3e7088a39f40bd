#pragma once

#include "app/duel/fairness/FairnessPanel.h"
#include "app/duel/fairness/Plot.h"
#include "tests/app/main/Player.h"

#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>

namespace golem::test {

/// The real window, with the studio open.
class Analyst : public Player {
public:
    explicit Analyst(const QString& arguments) : Player("--studio " + arguments) {}

    Document& document() { return window().document(); }
    FairnessPanel& panel() { return *window().findChild<FairnessPanel*>(); }
    QDockWidget& dock(const char* key) { return *window().findChild<QDockWidget*>(key); }
    QString text(const char* name) { return part<QLabel>(name).text(); }

    template <typename Widget>
    Widget& part(const QString& name = {}) {
        return *panel().findChild<Widget*>(name);
    }

    void open(FairnessPanel::Tab tab, int attempts = 1) {
        part<QSpinBox>("attempts").setValue(attempts);
        part<QTabBar>().setCurrentIndex(tab);
        dock("fairness").raise();
    }

    /// The findings are counted last, whichever tab is open.
    [[nodiscard]] bool settles() {
        return eventually([&] {
            return !panel().worker().busy() &&
                   part<QTabBar>().tabText(FairnessPanel::FindingsTab).contains('(');
        });
    }

    Plot& plot(const QString& name) {
        const QList<QChartView*> plots = panel().findChildren<QChartView*>();
        return static_cast<Plot&>(**std::ranges::find(plots, name, &QWidget::accessibleName));
    }

    void clickOn(Plot& plot, QPointF value) {
        QCoreApplication::processEvents(); // Lays the chart out.
        QTest::mouseClick(plot.viewport(), Qt::LeftButton, {}, plot.placeOf(value));
    }

    void tick(const QString& path) {
        const auto& fields = part<QListWidget>("tuneFields");
        for (int row = 0; row < fields.count(); ++row)
            fields.item(row)->setCheckState(fields.item(row)->data(Qt::UserRole) == path ? Qt::Checked
                                                                                         : Qt::Unchecked);
    }
};

} // namespace golem::test
