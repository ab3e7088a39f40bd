// fight-pictures [golem-breaker's arguments]: saves the title, each moment of a fight and both endings in the
// current folder. For Threefold, it saves the title, the moments of each level and both endings.
#include "app/duel/looks/DocumentLook.h"
#include "game/duel/DuelRuleSet.h"
#include "game/duel/fields/DuelFields.h"
#include "game/threefold/rules/World.h"
#include "tests/tools/ScriptedWindow.h"

#include <QQuickView>
#include <QScreen>

#include <map>

using namespace golem;

namespace {

constexpr int settleMilliseconds = 350;

void save(test::ScriptedWindow& scripted, const QString& name) {
    QTest::qWait(settleMilliseconds);
    scripted.window().screen()->grabWindow(scripted.window().winId()).save(name + ".png");
}

/// The name of the picture that an event leads to, and the ticks until it is at its most telling.
std::pair<QString, Tick> momentOf(const Fight& fight, const Event& event) {
    const QString attack = QString::fromStdString(duel::attackName(fight, event));
    switch (event.type) {
    case EventType::Phase:
        if (event.phase == Phase::Windup)
            return {attack + "-windup", event.ticks * 3 / 4};
        if (event.phase == Phase::Strike)
            return {attack + "-strike", event.ticks < 90 ? event.ticks - 6 : 30};
        return {event.phase == Phase::Transition ? "phase" : "", event.ticks / 2};
    case EventType::Impact:
        return {event.part < 0 ? "" : QString("%1-hit%2").arg(attack).arg(event.part + 1), 5};
    case EventType::Parry:
        return {"parry", 6};
    case EventType::Block:
        return {"block", 6};
    case EventType::Heal:
        return {"heal", -30};
    case EventType::Opening:
        return {"opening", 62};
    case EventType::Counter:
    case EventType::SwordHit:
        return {"counter", 9};
    case EventType::Hit:
        return {"hit", 9};
    default:
        return {};
    }
}

void saveAftermath(test::ScriptedWindow& scripted) {
    const auto saveAt = [&](double seconds, const QString& name) {
        scripted.runner().setSpeed(1);
        scripted.runner().setPaused(false);
        while (scripted.runner().idleSeconds() < seconds)
            QTest::qWait(10);
        scripted.runner().setSpeed(1e-9);
        save(scripted, name);
    };
    const bool won = scripted.runner().fight().result() == Result::Victory;
    if (won)
        saveAt(0.7, "last-blow");
    saveAt(3.2, won ? "victory" : "defeat");
}

void saveEnding(test::ScriptedWindow& scripted) {
    scripted.playTo(longestFight);
    saveAftermath(scripted);
}

std::pair<QString, Tick> threefoldMomentOf(const Event& event) {
    const QString kind = QString::fromUtf8(threefold::enemyKeys.at(event.kind));
    switch (event.type) {
    case EventType::Level:
        return {"start", 400};
    case EventType::EnemyWindup:
        return {kind + "-windup", event.ticks * 3 / 4};
    case EventType::EnemyHit:
        return {"blade", 6};
    case EventType::EnemyKilled:
        return {"kill", 40};
    case EventType::Condense:
        return {"mist", -3};
    case EventType::SpawnerHit:
        return {"spawner", 30};
    case EventType::SpawnerDestroyed:
        return {"collapse", 28};
    case EventType::Drop:
        return {"drop", 30};
    case EventType::LevelCleared:
        return {"exit", -40};
    default:
        return {};
    }
}

/// Each level's moments, from late in the level, and one of them again with the hit shapes on.
void saveThreefold(test::ScriptedWindow& scripted) {
    FightRunner& runner = scripted.runner();
    scripted.window().game().screens()->demonstrate();
    runner.review(demoFight(runner.preset(), 4, runner.fight().log().seed));
    std::map<QString, std::vector<Tick>> ticksByName;
    for (const Event& event : runner.fight().events())
        if (const auto [name, delay] = threefoldMomentOf(event); !name.isEmpty())
            ticksByName[QString("%1-%2").arg(event.level + 1).arg(name)].push_back(event.tick + delay);
    ticksByName["shapes"] = ticksByName["1-blade"];
    for (const auto& [name, ticks] : ticksByName) {
        if (ticks.empty())
            continue;
        runner.setHitShapesShown(name == "shapes");
        runner.seek(ticks[ticks.size() * 7 / 10]);
        scripted.window().view().quickView().grabWindow().save(name + ".png", nullptr, 80);
    }
    runner.setHitShapesShown(false);
    for (const int missEvery : {4, 1}) {
        runner.review(demoFight(runner.preset(), missEvery, runner.fight().log().seed));
        runner.seek(runner.fight().length() - 1);
        saveAftermath(scripted);
    }
}

} // namespace

int main(int argc, char** argv) {
    test::ScriptedWindow scripted(argc, argv);
    const WatchedModel* model = DocumentLook::of(scripted.window().document()).model();
    do
        QTest::qWait(settleMilliseconds);
    while (model && model->firstReading());
    save(scripted, "title");
    if (!scripted.runner().preset().follows(duel::schema())) {
        saveThreefold(scripted);
        return 0;
    }

    scripted.begin(5);
    // The second of each, if there is one: by then the fighters have met.
    std::map<QString, std::vector<Tick>> ticksByName;
    for (const Event& event : scripted.script().events())
        if (const auto [name, delay] = momentOf(scripted.script(), event); !name.isEmpty())
            ticksByName[name].push_back(event.tick + delay);
    std::map<Tick, QString> moments;
    for (const auto& [name, ticks] : ticksByName)
        moments[ticks[ticks.size() > 1 ? 1 : 0]] = name;
    for (const auto& [tick, name] : moments) {
        scripted.playTo(tick);
        scripted.runner().setSpeed(1e-9); // It stands still, but the HUD is as it is in play.
        scripted.runner().setPaused(false);
        save(scripted, name);
    }
    saveEnding(scripted);

    scripted.begin(1);
    saveEnding(scripted);
}
