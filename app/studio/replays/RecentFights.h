#pragma once

#include "game/core/Ticks.h"

#include <QFileInfo>
#include <QObject>

namespace golem {

class FightRunner;

/// Keeps each fight that is played as a replay file: when it ends, is restarted or cut, and on quitting.
class RecentFights : public QObject {
    Q_OBJECT

public:
    static constexpr int mostKept = 20;

    /// Destroy it before the runner.
    explicit RecentFights(FightRunner& runner, QObject* parent = nullptr);
    ~RecentFights() override;

    static QString folder();
    /// Newest first.
    static QFileInfoList files();
    /// "Classic, victory, 42 s"
    static QString title(const QFileInfo& file);

signals:
    /// A fight could not be kept. The message names the file and the cause.
    void problem(const QString& message);

private:
    void keep();

    FightRunner& m_runner;
    Tick m_keptLength = 0; ///< Only live play makes the fight longer than this.
};

} // namespace golem
