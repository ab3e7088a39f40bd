#include "app/play/input/Rumble.h"

#include "app/common/settings/Settings.h"
#include "app/play/input/Controls.h"
#include "game/fight/models/FightRunner.h"

namespace golem {
namespace {

struct Shake {
    double heavy = 0;
    double light = 0;
    int milliseconds = 0;
};

Shake shakeOf(const Event& event) {
    switch (event.type) {
    case EventType::Hit:
        return {1, 0.6, 280};
    case EventType::Counter:
    case EventType::SwordHit:
    case EventType::Parry:
        return {0.3, 0.9, 120};
    case EventType::Block:
        return {0.5, 0.2, 130};
    case EventType::Impact:
        return {0.35, 0, 110};
    case EventType::HeroHit:
        return {0.8, 0.5, 180};
    case EventType::EnemyHit:
    case EventType::SpawnerHit:
        return {0.15, 0.6, 70};
    case EventType::SpawnerDestroyed:
        return {0.9, 0.4, 450};
    case EventType::Dissolve:
        return {0, 0.25, 90};
    case EventType::Condense:
        return {0.3, 0.1, 70};
    case EventType::End:
        return event.result == Result::Victory ? Shake{0.7, 0.3, 900} : Shake{};
    default:
        return {};
    }
}

} // namespace

void rumbleOnBlows(const FightRunner& runner, Controls& controls, const Settings& settings) {
    const auto rumble = [&, last = Shake(), lastAt = 0](const Event& event) mutable {
        const Shake shake = shakeOf(event);
        if (shake.milliseconds == 0 || runner.mode() != FightRunner::Mode::Live || runner.hasStandIn() ||
            controls.device() != Controls::Pad || !settings.on(Setting::Rumble))
            return;
        // A new shake replaces the last, so one that would end sooner is left out.
        const int now = int(1000 * toSeconds(event.tick));
        if (now >= lastAt && now + shake.milliseconds < lastAt + last.milliseconds &&
            shake.heavy < last.heavy)
            return;
        last = shake;
        lastAt = now;
        controls.pads().rumble(shake.heavy, shake.light, shake.milliseconds);
    };
    QObject::connect(&runner, &FightRunner::happened, &controls, rumble);
}

} // namespace golem
