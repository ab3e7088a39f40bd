#pragma once

#include "game/duel/analysis/Coach.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <map>

namespace golem {

class FightRunner;
class HitLogKeeper;

/// What the result screen teaches about the last duel that ended. Its rows are the hits taken.
class ResultModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window owns it")
    Q_PROPERTY(QString time MEMBER m_time NOTIFY changed)
    Q_PROPERTY(int hitCount READ hitCount NOTIFY changed)
    Q_PROPERTY(int blowCount MEMBER m_blowCount NOTIFY changed)
    Q_PROPERTY(QString blowLabel MEMBER m_blowLabel NOTIFY changed)
    /// Empty if nothing hit.
    Q_PROPERTY(QString worstAttack MEMBER m_worstAttack NOTIFY changed)
    Q_PROPERTY(QString worstAttackNote MEMBER m_worstAttackNote NOTIFY changed)
    /// How far the latest attempts got, from 0 to 1, ending with this one.
    Q_PROPERTY(QList<qreal> progress MEMBER m_progress NOTIFY changed)
    Q_PROPERTY(QString attemptLabel MEMBER m_attemptLabel NOTIFY changed)
    Q_PROPERTY(QString progressNote MEMBER m_progressNote NOTIFY changed)
    /// Whether the tester has any logged attempt at this tuning.
    Q_PROPERTY(bool canSave MEMBER m_canSave NOTIFY changed)
    /// A row, or -1.
    Q_PROPERTY(int selected READ selected WRITE setSelected NOTIFY selectedChanged)

public:
    enum Role : std::uint16_t { When = Qt::UserRole, Attack, Damage, Mistake, Advice };

    ResultModel(FightRunner& runner, HitLogKeeper& hitLog, QObject* parent = nullptr);

    int hitCount() const { return m_coach ? int(m_coach->hits().size()) : 0; }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : hitCount(); }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    /// Whether a mistake is given in seconds and units.
    void setTechnical(bool technical);

    int selected() const { return m_selected; }
    void setSelected(int row);
    /// Enters the list at the end that `step` comes from. False, with nothing selected, once it leaves.
    Q_INVOKABLE bool moveSelection(int step);
    Q_INVOKABLE void openSelected();
    Q_INVOKABLE void save();

signals:
    void changed();
    void selectedChanged();
    /// The player asked to watch the hit on this tick.
    void momentChosen(int tick);
    /// The player asked to save their attempts at this tuning.
    void saveChosen(const std::string& presetHash);

private:
    void takeUpEnding();
    void summarise();
    void compareAttempts();
    const Lesson& lessonAt(int row) const;

    FightRunner& m_runner;
    HitLogKeeper& m_hitLog;
    bool m_technical = true;
    bool m_showsRunnersFight = false;
    // A lesson takes a search, so it is worked out when its row is first shown.
    mutable std::optional<Coach> m_coach;
    mutable std::map<int, Lesson> m_lessons;
    int m_selected = -1;

    QString m_time;
    double m_reached = 0;
    int m_blowCount = 0;
    QString m_blowLabel;
    QString m_worstAttack;
    QString m_worstAttackNote;
    QList<qreal> m_progress;
    QString m_attemptLabel;
    QString m_progressNote;
    bool m_canSave = false;
};

} // namespace golem
