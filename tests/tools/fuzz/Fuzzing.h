#pragma once

#include "game/fight/Fight.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"

#include <QTemporaryFile>

#include <cstdlib>
#include <optional>

namespace golem::fuzz {

/// What `read` makes of a file of these bytes. A BadInput is the only way in which it may refuse them.
template <typename Read>
auto accepted(const std::uint8_t* bytes, std::size_t size, Read read)
    -> std::optional<decltype(read(QString()))> {
    QTemporaryFile file;
    if (!file.open() || file.write(QByteArray(reinterpret_cast<const char*>(bytes), qsizetype(size))) < 0 ||
        !file.flush())
        std::abort();
    try {
        return read(file.fileName());
    } catch (const BadInput&) {
        return {};
    }
}

/// One of each rule set, and one with a custom attack and the hero's kit.
inline const std::vector<Preset>& samplePresets() {
    static const std::vector presets{
        builtInPreset("trial"), builtInPreset("threefold"),
        withSettings(builtInPreset("blank"), {"hero.guard.enabled=true", "hero.guard.parry=0.2",
                                              "hero.heal.charges=2", "hero.stamina.max=50"})};
    return presets;
}

/// Long enough for blows to land, and short enough to try many files.
constexpr Tick briefFight = toTicks(10);

template <typename InputAt>
void simulate(const Preset& preset, InputAt inputAt) {
    for (Fight fight(FightLog::of(preset, 1, briefFight)); !fight.over();)
        fight.play(inputAt(fight.position()));
}

/// It must read back as it is, and play with a hero who walks on and presses each button in turn.
inline void exercise(const Preset& preset) {
    if (presetFromJson(presetToJson(preset)) != preset)
        std::abort();
    simulate(preset, [](Tick tick) {
        const Input walking = Input().move(1, 0.5);
        return tick % 30 == 0 ? Input(walking).press(Button(1 << (tick / 30 % 9))) : walking;
    });
}

} // namespace golem::fuzz
