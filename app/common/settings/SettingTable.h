#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>
#include <span>

namespace golem {

enum class Setting : std::uint8_t {
    GameSpeed,
    Quality, ///< Auto, low, medium or high, from 0.
    FullScreen,
    HudScale,
    ReducedMotion,
    ColourBlind,
    MasterVolume,
    MusicVolume,
    EffectsVolume,
    Rumble,
};

/// The one declaration of a setting. Its value is a percentage, or else a place in `names`.
struct SettingInfo {
    Setting id;
    QString key; ///< In the file.
    QString label;
    QString help;
    int standard = 0;
    QStringList names;
    int minimum = 0;
    int maximum = 1;
    int step = 1;

    /// As it is stored.
    QString text(int value) const;
    std::optional<int> valueOf(const QString& text) const;
};

/// In the order of the enum, which is the menu's.
std::span<const SettingInfo> settingTable();
const SettingInfo& infoOf(Setting setting);

} // namespace golem
