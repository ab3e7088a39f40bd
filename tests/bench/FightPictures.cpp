// fight-pictures [golem-breaker's arguments]: saves the title, each moment of a fight and both endings in the
// current folder.
#include "tests/bench/Rehearsal.h"

#include <QScreen>

#include <map>

using namespace golem;

namespace {

constexpr int settleMilliseconds = 350;

void save(test::Rehearsal& rehearsal, const QString& name) {
    QTest::qWait(settleMilliseconds);
    rehearsal.window().screen()->grabWindow(rehearsal.window().winId()).save(name + ".png");
}

/// The name of the picture that an event leads to, and the ticks until it is at its most telling.
std::pair<QString, Tick> momentOf(const Fight& fight, const Event& event) {
    const QString attack = QString::fromStdString(fight.attackName(event));
    switch (event.type) {
    case EventType::Phase:
        if (event.phase == Phase::Windup)
            return {attack + "-windup", event.ticks * 3 / 4};
        if (event.phase == Phase::Strike)
            return {attack + "-strike", event.ticks < 90 ? event.ticks - 6 : 30};
        return {event.phase == Phase::Transition ? "phase" : "", event.ticks / 2};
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

void saveEnding(test::Rehearsal& rehearsal) {
    rehearsal.playTo(longestFight);
    rehearsal.runner().setSpeed(1);
    rehearsal.runner().setPaused(false);
    while (rehearsal.runner().idleSeconds() < 2.6)
        QTest::qWait(50);
    save(rehearsal, rehearsal.runner().fight().world().result == Result::Victory ? "victory" : "defeat");
}

} // namespace

int main(int argc, char** argv) {
    test::Rehearsal rehearsal(argc, argv);
    QTest::qWait(settleMilliseconds);
    save(rehearsal, "title");

    rehearsal.begin(5);
    // The second of each, if there is one: by then the fighters have met.
    std::map<QString, std::vector<Tick>> ticksByName;
    for (const Event& event : rehearsal.script().events())
        if (const auto [name, delay] = momentOf(rehearsal.script(), event); !name.isEmpty())
            ticksByName[name].push_back(event.tick + delay);
    std::map<Tick, QString> moments;
    for (const auto& [name, ticks] : ticksByName)
        moments[ticks[ticks.size() > 1 ? 1 : 0]] = name;
    for (const auto& [tick, name] : moments) {
        rehearsal.playTo(tick);
        rehearsal.runner().setSpeed(1e-9); // It stands still, but the HUD is as it is in play.
        rehearsal.runner().setPaused(false);
        save(rehearsal, name);
    }
    saveEnding(rehearsal);

    rehearsal.begin(1);
    saveEnding(rehearsal);
}
