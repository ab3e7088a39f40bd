#pragma once

#include "app/common/settings/Bindings.h"
#include "app/common/settings/SettingTable.h"

#include <QObject>
#include <QVariantMap>

#include <map>
#include <set>

class QSettings;

namespace golem {

/// The best of the victories over one built-in duel. The two may come from different fights.
struct Best {
    double seconds = 0;
    int hitsTaken = 0;

    Best orBetter(const Best& other) const {
        return {std::min(seconds, other.seconds), std::min(hitsTaken, other.hitsTaken)};
    }
    bool operator==(const Best&) const = default;
};

/// How far the player has come.
struct Records {
    static constexpr int lastLevel = 3;

    int bestScore = 0;
    int furthestLevel = 1;        ///< In Threefold, as is the score.
    std::map<QString, Best> wins; ///< By the built-in's name.
    int climbed = 0;              ///< Guardians beaten in their turn, over all of the Ascent's climbs.
    std::set<QString> taught;     ///< What the Ascent's drills have shown.

    /// Keeps the better of each value.
    void merge(const Records& other);

    bool operator==(const Records&) const = default;
};

/// The player's settings, kept between runs. Every change is written at once.
class Settings : public QObject {
    Q_OBJECT

public:
    static QString standardPath();

    /// Whatever is damaged in the file gets its default, and startNotice() says so.
    explicit Settings(QString path = standardPath());

    /// Empty if all was well.
    const QString& startNotice() const { return m_startNotice; }

    int value(Setting setting) const;
    bool on(Setting setting) const { return value(setting) != 0; }
    /// A percentage as a factor.
    double share(Setting setting) const { return value(setting) / 100.0; }
    /// Clamps it to its range.
    void set(Setting setting, int value);
    /// For the command line: it holds until the next set(), and is never stored.
    void setForThisRun(Setting setting, int value);

    const Bindings& bindings(Hardware hardware) const { return m_bindings.at(std::size_t(hardware)); }
    void setBindings(Hardware hardware, const Bindings& bindings);

    const Records& records() const { return m_records; }
    /// Takes up what another window has stored.
    void refreshRecords();
    /// Keeps the better of each value: these, and whatever another window has stored.
    void improve(const Records& reached);

signals:
    void changed();
    void saveFailed(const QString& message);

private:
    bool read();
    bool readBindings(const QSettings& file, Hardware hardware);
    bool readRecords(const QSettings& file);
    /// Leaves the rest of the file alone: another window, or a later release, may have written it.
    void write(const QVariantMap& entries);

    QString m_path;
    QString m_startNotice;
    Records m_records;
    std::map<Setting, int> m_values;
    std::map<Setting, int> m_forThisRun;
    std::array<Bindings, 2> m_bindings{Bindings::standard(Hardware::Keyboard),
                                       Bindings::standard(Hardware::Pad)};
};

} // namespace golem
