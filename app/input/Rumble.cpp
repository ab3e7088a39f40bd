#include "app/input/Rumble.h"

#include "app/input/Controls.h"
#include "app/settings/Settings.h"
#include "game/models/FightRunner.h"

namespace golem {

void rumbleOnBlows(const FightRunner& runner, Controls& controls, const Settings& settings) {
    QObject::connect(&runner, &FightRunner::happened, &controls, [&](const Event& event) {
        if (runner.mode() != FightRunner::Mode::Live || controls.device() != Controls::Pad ||
            !settings.on(Setting::Rumble))
            return;
        if (event.type == EventType::Hit)
            controls.pads().rumble(1, 0.6, 280);
        else if (event.type == EventType::Counter || event.type == EventType::SwordHit)
            controls.pads().rumble(0.3, 0.9, 120);
        else if (event.type == EventType::Impact)
            controls.pads().rumble(0.35, 0, 110);
        else if (event.type == EventType::End && event.result == Result::Victory)
            controls.pads().rumble(0.7, 0.3, 900);
    });
}

} // namespace golem
