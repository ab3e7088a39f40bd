#pragma once

#include <QAbstractButton>

namespace golem {

/// The bar that folds a section, with a summary that can be read while it is folded.
class SectionHeader : public QAbstractButton {
public:
    struct Band {
        QColor colour;
        double share = 0; ///< Of the room for all of them.

        bool operator==(const Band&) const = default;
    };

    struct Summary {
        QList<Band> bands; ///< An attack's phases, or a table's weights, to scale.
        QString caption;
        int changed = 0;
        bool problem = false;
        bool open = false;

        bool operator==(const Summary&) const = default;
    };

    explicit SectionHeader(QString title);

    void showSummary(const Summary& summary);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
    Summary m_summary;
};

} // namespace golem
