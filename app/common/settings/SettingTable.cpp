#include "app/common/settings/SettingTable.h"

#include <array>

namespace golem {
namespace {

SettingInfo percentage(Setting id, const char* key, const char* label, const char* help, int standard,
                       int minimum = 0, int maximum = 100) {
    return {id, key, label, help, standard, {}, minimum, maximum, 5};
}

SettingInfo choice(Setting id, const char* key, const char* label, const char* help, int standard = 0,
                   const QStringList& names = {"off", "on"}) {
    return {id, key, label, help, standard, names, 0, int(names.size()) - 1};
}

} // namespace

QString SettingInfo::text(int value) const {
    return names.isEmpty() ? QString::number(value) : names.at(value);
}

std::optional<int> SettingInfo::valueOf(const QString& text) const {
    bool whole = true;
    const int value = names.isEmpty() ? text.toInt(&whole) : int(names.indexOf(text.toLower()));
    return whole && value >= minimum && value <= maximum ? std::optional(value) : std::nullopt;
}

std::span<const SettingInfo> settingTable() {
    using enum Setting;
    static const std::array table{
        percentage(GameSpeed, "game/speed", "Game speed", "Slows the whole fight. Its rules stay the same.",
                   100, 50),
        choice(Quality, "display/quality", "Quality", "Auto picks the best level that holds the frame rate.",
               0, {"auto", "low", "medium", "high"}),
        choice(FullScreen, "display/fullScreen", "Full screen", "F11 switches it at any time."),
        percentage(HudScale, "display/hudScale", "HUD scale",
                   "The size of the bars, the status and the buttons.", 100, 75, 150),
        choice(ReducedMotion, "display/reducedMotion", "Reduced motion",
               "No camera shake, flashes, hit-stop or sliding menus."),
        choice(ColourBlind, "display/colourBlind", "Colour-blind palette",
               "Danger and openings in colours that are easier to tell apart."),
        percentage(MasterVolume, "sound/master", "Master volume", "Everything you hear.", 80),
        percentage(MusicVolume, "sound/music", "Music volume", "The music under the fight.", 70),
        percentage(EffectsVolume, "sound/effects", "Effects volume", "Blows, steps and warnings.", 100),
        choice(Rumble, "pad/rumble", "Rumble", "The gamepad shakes when a blow lands.", 1),
    };
    return table;
}

const SettingInfo& infoOf(Setting setting) {
    return settingTable()[std::size_t(setting)];
}

} // namespace golem
