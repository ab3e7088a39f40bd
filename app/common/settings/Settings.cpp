#include "app/common/settings/Settings.h"

#include "game/core/Ticks.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>
#include <limits>
#include <utility>

namespace golem {
namespace {

constexpr int formatVersion = 1;
constexpr qint64 largestFileBytes = 65536;
constexpr const char* bestScoreKey = "threefold/bestScore";
constexpr const char* furthestLevelKey = "threefold/furthestLevel";
constexpr const char* climbedKey = "ascent/climbed";
constexpr const char* taughtKey = "ascent/taught";
constexpr const char* winsPrefix = "wins/";

QString keyOf(Hardware hardware, Action action) {
    static const QStringList names{"forward", "left", "back",  "right", "dodge",
                                   "counter", "jump", "guard", "heal"};
    return (hardware == Hardware::Keyboard ? "keyboard/" : "pad/") + names.at(int(action));
}

QVariantMap entriesOf(Hardware hardware, const Bindings& bindings) {
    QVariantMap entries;
    for (const Action action : allActions) {
        QStringList codes;
        for (const int code : bindings.of(action))
            codes << QString::number(code);
        entries[keyOf(hardware, action)] = codes;
    }
    return entries;
}

QVariantMap entriesOf(const Records& records) {
    QVariantMap entries{{bestScoreKey, records.bestScore}, {furthestLevelKey, records.furthestLevel}};
    for (const auto& [name, best] : records.wins)
        entries[winsPrefix + name] =
            QStringList{QString::number(best.seconds), QString::number(best.hitsTaken)};
    if (records.climbed > 0)
        entries[climbedKey] = records.climbed;
    if (!records.taught.empty())
        entries[taughtKey] = QStringList(records.taught.begin(), records.taught.end()).join(' ');
    return entries;
}

} // namespace

void Records::merge(const Records& other) {
    bestScore = std::max(bestScore, other.bestScore);
    furthestLevel = std::clamp(other.furthestLevel, furthestLevel, lastLevel);
    for (const auto& [name, best] : other.wins)
        wins[name] = wins.contains(name) ? best.orBetter(wins.at(name)) : best;
    climbed = std::max(climbed, other.climbed);
    taught.insert(other.taught.begin(), other.taught.end());
}

QString Settings::standardPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           "/golem-breaker/settings.ini";
}

Settings::Settings(QString path) : m_path(std::move(path)) {
    for (const SettingInfo& info : settingTable())
        m_values[info.id] = info.standard;
    if (!QFileInfo::exists(m_path) || read())
        return;
    const QString kept = m_path + ".damaged";
    QFile::remove(kept);
    QFile::rename(m_path, kept);
    QVariantMap rescued = entriesOf(m_records);
    for (const Hardware hardware : {Hardware::Keyboard, Hardware::Pad})
        rescued.insert(entriesOf(hardware, bindings(hardware)));
    for (const SettingInfo& info : settingTable())
        rescued[info.key] = info.text(value(info.id));
    write(rescued);
    m_startNotice =
        tr("Your settings were damaged. Those that could not be read are back at their defaults.");
}

int Settings::value(Setting setting) const {
    return (m_forThisRun.contains(setting) ? m_forThisRun : m_values).at(setting);
}

void Settings::set(Setting setting, int value) {
    value = std::clamp(value, infoOf(setting).minimum, infoOf(setting).maximum);
    if (value == this->value(setting))
        return;
    m_forThisRun.erase(setting);
    m_values[setting] = value;
    write({{infoOf(setting).key, infoOf(setting).text(value)}});
    emit changed();
}

void Settings::setForThisRun(Setting setting, int value) {
    m_forThisRun[setting] = value;
    emit changed();
}

void Settings::setBindings(Hardware hardware, const Bindings& bindings) {
    m_bindings.at(std::size_t(hardware)) = bindings;
    write(entriesOf(hardware, bindings));
    emit changed();
}

void Settings::improve(const Records& reached) {
    Records better = m_records;
    better.merge(reached);
    if (std::exchange(m_records, better) == better)
        return;
    refreshRecords();
    write(entriesOf(m_records));
}

void Settings::refreshRecords() {
    readRecords(QSettings(m_path, QSettings::IniFormat));
}

bool Settings::read() {
    if (QFileInfo(m_path).size() > largestFileBytes)
        return false;
    try {
        convertToPlainUtf8(m_path, 1); // QSettings misreads a byte order mark.
    } catch (const BadInput&) {
        // It is read as it stands.
    }
    const QSettings file(m_path, QSettings::IniFormat);
    const int version = file.value("version").toInt();
    bool whole = readRecords(file);
    for (const SettingInfo& info : settingTable()) {
        const auto value = info.valueOf(file.value(info.key, info.text(info.standard)).toString());
        m_values[info.id] = value.value_or(info.standard);
        whole = whole && value;
    }
    for (const Hardware hardware : {Hardware::Keyboard, Hardware::Pad})
        whole = readBindings(file, hardware) && whole;
    // What a later release wrote is not damage, even where this one cannot use it.
    return version > formatVersion ||
           (whole && version == formatVersion && file.status() == QSettings::NoError);
}

bool Settings::readBindings(const QSettings& file, Hardware hardware) {
    Bindings::Table table{};
    std::vector<Action> absent;
    for (const Action action : allActions) {
        Bindings::Codes& codes = table.at(std::size_t(action));
        codes = bindings(hardware).of(action);
        if (!file.contains(keyOf(hardware, action))) {
            if (action >= Action::Guard) // The player may have put its usual key to another use.
                absent.push_back(action);
            continue;
        }
        const QStringList stored = file.value(keyOf(hardware, action)).toStringList();
        bool whole = stored.size() <= Bindings::slotCount;
        for (int slot = 0; whole && slot < Bindings::slotCount; ++slot)
            codes.at(slot) = slot < stored.size() ? stored[slot].toInt(&whole) : Bindings::unbound;
        if (!whole)
            return false;
    }
    const std::optional<Bindings> stored = Bindings::from(table, hardware, absent);
    if (stored)
        m_bindings.at(std::size_t(hardware)) = *stored;
    return stored.has_value();
}

bool Settings::readRecords(const QSettings& file) {
    const auto raise = [&file](int& value, const char* key, int least, int most) {
        bool whole = false;
        const int stored = file.value(key, least).toString().toInt(&whole);
        if (!whole || stored < least || stored > most)
            return false;
        value = std::max(value, stored);
        return true;
    };
    bool allWhole = raise(m_records.bestScore, bestScoreKey, 0, std::numeric_limits<int>::max());
    allWhole = raise(m_records.furthestLevel, furthestLevelKey, 1, Records::lastLevel) && allWhole;
    allWhole = raise(m_records.climbed, climbedKey, 0, std::numeric_limits<int>::max() - 1) && allWhole;

    for (const QString& gift : file.value(taughtKey).toString().split(' ', Qt::SkipEmptyParts))
        m_records.taught.insert(gift);
    for (const QString& key : file.allKeys()) {
        if (!key.startsWith(winsPrefix))
            continue;
        const QStringList parts = file.value(key).toStringList();
        bool counted = false;
        const Best best{parts.value(0).toDouble(), parts.value(1).toInt(&counted)};
        if (counted && best.hitsTaken >= 0 && best.seconds > 0 && best.seconds <= toSeconds(longestFight))
            m_records.merge({.wins{{key.section('/', 1), best}}});
        else
            allWhole = false;
    }
    return allWhole;
}

void Settings::write(const QVariantMap& entries) {
    QSettings file(m_path, QSettings::IniFormat);
    file.setValue("version", std::max(formatVersion, file.value("version").toInt()));
    for (const auto& [key, value] : entries.asKeyValueRange())
        file.setValue(key, value);
    file.sync();
    if (file.status() == QSettings::AccessError)
        emit saveFailed(tr("Your settings could not be saved in %1.").arg(m_path));
}

} // namespace golem
