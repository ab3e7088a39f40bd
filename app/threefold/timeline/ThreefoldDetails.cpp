#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/threefold/timeline/ThreefoldPicture.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/rules/Tuning.h"

namespace golem {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

/// The place in its level of the spawner that stands nearest to the event.
int spawnerNear(const threefold::LevelTuning& level, const Event& event) {
    const auto nearest =
        std::ranges::min_element(level.spawners, {}, [&](const threefold::SpawnerTuning& spawner) {
            return std::abs(spawner.position * level.length - event.otherAt.x);
        });
    return int(nearest - level.spawners.begin());
}

} // namespace

QString ThreefoldPicture::levelName(const Event& event) const {
    return tr("%1 · %2").arg(QString::number(event.level + 1),
                             toQString(threefold::tuningAt(fight, event.tick).levels[event.level].name));
}

ThreefoldPicture::Subject ThreefoldPicture::subjectAt(QPointF point) const {
    for (int which = 0; which <= int(Lane::Health); ++which)
        if (isOn(lane(Lane(which)), point))
            return subjectOn(Lane(which), point.x());
    return {};
}

ThreefoldPicture::Subject ThreefoldPicture::subjectOn(Lane which, double x) const {
    const auto ofMark = [&](const std::vector<Event>& marks) {
        const Event* mark = markAt(marks, x);
        return mark ? describe(*mark) : Subject();
    };
    const auto ofBar = [&](const std::vector<TrackBar>& bars) {
        const TrackBar* bar = barAt(bars, x);
        return bar ? describe(bar->event, std::min(bar->span.end, fight.length()) - bar->span.begin)
                   : Subject();
    };
    const Tick tick = tickAt(x);
    switch (which) {
    case Lane::Levels:
        return ofBar(tracks.levels);
    case Lane::Spawns:
        return ofMark(markAt(tracks.milestones, x) ? tracks.milestones : tracks.spawns);
    case Lane::Hero:
        return barAt(tracks.invulnerability, x) ? ofBar(tracks.invulnerability) : ofMark(tracks.actions);
    case Lane::Blows:
        return ofMark(tracks.blows);
    case Lane::Drops:
        return ofMark(tracks.drops);
    case Lane::Alive: {
        const CrowdPoint& crowd = pointAt(tracks.crowd, tick);
        QStringList lines{tr("%1 alive %2").arg(QString::number(crowd.total()), momentText(tick))};
        for (std::size_t kind = 0; kind < crowd.alive.size(); ++kind)
            if (crowd.alive[kind] > 0)
                lines << tr("%1 × %2").arg(QString::number(crowd.alive[kind]),
                                           toQString(threefold::tuningAt(fight, tick).enemies[kind].name));
        return {lines.join('\n')};
    }
    case Lane::Health:
        break;
    }
    if (const QString edit = editAt(x); !edit.isEmpty())
        return {edit};
    return {
        tr("Health %1\n%2").arg(localNumber(pointAt(tracks.heroHealth, tick).health, 2), momentText(tick))};
}

ThreefoldPicture::Subject ThreefoldPicture::describe(const Event& event, Tick length) const {
    const threefold::Tuning& tuning = threefold::tuningAt(fight, event.tick);
    const char* const pickups[] = {"health", "a stronger blade", "longer mist"};
    const char* const pickupFields[] = {"pickups.health.amount", "pickups.blade.damage", "pickups.mist.hold"};
    const QString enemy = toQString(tuning.enemies[event.kind].name);
    const std::string ofEnemy = "enemies." + std::string(threefold::enemyKeys[event.kind]) + '.';
    const std::string ofLevel = "levels." + std::to_string(event.level) + '.';
    const auto ofSpawner = [&](int spawner) { return ofLevel + "spawners." + std::to_string(spawner) + '.'; };
    const auto say = [&](const QString& what, const std::string& field) {
        return Subject{what + '\n' + momentText(event.tick), field};
    };
    switch (event.type) {
    case EventType::Level:
        return say(tr("Level %1, %2").arg(levelName(event), document.timeText(toSeconds(length))),
                   ofLevel + "name");
    case EventType::Spawn: {
        const int spawner = spawnerNear(tuning.levels[event.level], event);
        return say(tr("Spawner %1 emitted %2").arg(QString::number(spawner + 1), enemy),
                   ofSpawner(spawner) + "weights." + std::string(threefold::enemyKeys[event.kind]));
    }
    case EventType::SpawnerDestroyed:
        return say(tr("Destroyed spawner %1").arg(event.id + 1), ofSpawner(event.id) + "health");
    case EventType::Dissolve:
        return say(tr("Mist, %1").arg(document.timeText(toSeconds(length))), "hero.dissolve.hold");
    case EventType::DissolveRefused:
        return say(tr("Dissolve pressed %1 too early").arg(document.timeText(toSeconds(event.ticks))),
                   "hero.dissolve.cooldown");
    case EventType::HeroHit:
        return say(tr("Hit by %1 for %2, leaving %3")
                       .arg(enemy, localNumber(event.damage, 2), localNumber(event.heroHealth, 2)),
                   ofEnemy + "damage");
    case EventType::HeroMissed:
        return say(tr("Avoided a blow of %1").arg(enemy), ofEnemy + "windup");
    case EventType::EnemyKilled:
        return say(tr("Killed %1").arg(enemy), ofEnemy + "health");
    case EventType::Drop:
        return say(tr("Dropped: %1").arg(tr(pickups[event.kind])), pickupFields[event.kind]);
    case EventType::Pickup:
        return say(tr("Picked up %1").arg(tr(pickups[event.kind])), pickupFields[event.kind]);
    default:
        return say(tr("Attacked"), "hero.attack.damage");
    }
}

} // namespace golem
