#pragma once

#include "app/common/background/Worker.h"
#include "game/duel/lab/Differences.h"

#include <QTimer>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace golem {

/// The fields that differ between two duels, and how the fairness figures moved, worked out in the
/// background.
class DifferenceList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a Comparison")
    /// A row has a title, `before` and `after`, and for a figure its `change` and `direction`.
    Q_PROPERTY(QVariantList fields MEMBER m_fields NOTIFY changed)
    Q_PROPERTY(QVariantList figures MEMBER m_figures NOTIFY changed)
    /// Those that only one side has. Each has its `text`, and is `gone` or else new.
    Q_PROPERTY(QVariantList findings MEMBER m_findings NOTIFY changed)
    /// Each of those two lists in a line.
    Q_PROPERTY(QString fieldDigest MEMBER m_fieldDigest NOTIFY changed)
    Q_PROPERTY(QString figureDigest READ figureDigest NOTIFY progressed)
    Q_PROPERTY(QString caveat READ caveat CONSTANT)
    Q_PROPERTY(bool working READ working NOTIFY progressed)

public:
    DifferenceList();

    static QString caveat();
    bool working() const { return m_poll.isActive(); }
    QString figureDigest() const;

    /// Both must be duels that compile.
    void compare(const Preset& before, const Preset& after);
    void clear();
    Q_INVOKABLE void predict();
    Q_INVOKABLE void cancel();

signals:
    void changed();
    void progressed();

private:
    struct Measured {
        Preset preset;
        std::optional<lab::Fairness> fairness;
    };
    using Sides = std::array<Measured, 2>;

    static Sides measured(Sides sides, const Work& work);
    void showFigures();

    Sides m_sides;
    QVariantList m_fields;
    QVariantList m_figures;
    QVariantList m_findings;
    QString m_fieldDigest;
    QString m_figureDigest;
    QTimer m_poll;
    Worker m_worker;
};

} // namespace golem
