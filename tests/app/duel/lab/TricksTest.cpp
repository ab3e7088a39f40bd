#include "game/duel/lab/Tricks.h"
#include "game/duel/DuelFight.h"
#include "game/duel/lab/Differences.h"
#include "game/fight/Fight.h"
#include "game/preset/BuiltIns.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <algorithm>

using namespace golem;
using namespace golem::lab;

namespace {

/// One side's moment, read from the engine's events and not from the lab's telling of them.
struct Seen {
    explicit Seen(const Clip& clip) : fight(clip.log), begin(clip.begin) {}

    std::vector<Event> all(EventType type, std::optional<Phase> phase = {}) const {
        std::vector<Event> found = fight.events();
        std::erase_if(found, [&](const Event& event) {
            return event.tick < begin || event.type != type || phase.value_or(event.phase) != event.phase;
        });
        return found;
    }

    Names names(const std::vector<Event>& events) const {
        Names attacks;
        for (const Event& event : events)
            attacks.push_back(duel::attackName(fight, event));
        return attacks;
    }

    Names attacks() const { return names(all(EventType::Phase, Phase::Windup)); }
    Names hitBy() const { return names(all(EventType::Hit)); }
    Names dodged() const { return names(all(EventType::Evade)); }

    Names attacksBefore() const {
        Seen whole = *this;
        whole.begin = 0;
        Names earlier = whole.attacks();
        earlier.resize(earlier.size() - attacks().size());
        return earlier;
    }

    std::vector<Tick> lengthsOf(Phase phase) const {
        std::vector<Tick> lengths;
        for (const Event& event : all(EventType::Phase, phase))
            lengths.push_back(event.ticks);
        return lengths;
    }

    double dealt() const {
        double damage = 0;
        for (const Event& event : all(EventType::SwordHit))
            damage += event.damage;
        return damage;
    }

    bool passes(double health) const {
        const std::vector<Event> hits = all(EventType::SwordHit);
        return !hits.empty() && hits.front().otherHealth > health && hits.back().otherHealth <= health;
    }

    Fight fight;
    Tick begin;
};

using Ticks = std::vector<Tick>;

bool phasesDiffer(const Seen& without, const Seen& with) {
    return without.passes(66) && without.attacksBefore() == Names{"slam"} &&
           without.attacks() == Names{"slam"} && without.all(EventType::Stage).empty() &&
           without.lengthsOf(Phase::Transition).empty() && with.passes(66) &&
           with.lengthsOf(Phase::Transition) == Ticks{toTicks(1.3)} &&
           with.all(EventType::Stage).at(0).stage == 1 && with.attacks() == Names{"rocks"} &&
           without.hitBy().empty() && with.hitBy().empty();
}

bool loopsDiffer(const Seen& without, const Seen& with) {
    const Names pattern{"rocks", "slam", "beam"};
    return without.attacksBefore().size() == 3 && without.attacks().size() == 3 &&
           std::ranges::equal(without.attacks(), without.attacksBefore(), std::not_equal_to()) &&
           without.attacks().at(0) != without.attacks().at(1) && without.hitBy().size() >= 2 &&
           without.hitBy().at(0) == without.attacks().at(0) && with.attacksBefore() == pattern &&
           with.dodged() == pattern;
}

bool openingsDiffer(const Seen& without, const Seen& with) {
    return without.lengthsOf(Phase::Stun) == Ticks{toTicks(0.5)} && without.dealt() == 0 &&
           with.lengthsOf(Phase::Stun) == Ticks{toTicks(2.5)} && with.all(EventType::SwordHit).size() == 3 &&
           with.dealt() == 9 && without.hitBy().empty();
}

bool pacesDiffer(const Seen& without, const Seen& with) {
    return without.fight.events().front().otherHealth == 20 &&
           without.lengthsOf(Phase::Gap) == Ticks(3, 66) && without.dodged().size() == 3 &&
           with.lengthsOf(Phase::Gap) == Ticks(4, 48) && with.dodged().size() == 4;
}

bool arenasDiffer(const Seen& without, const Seen& with) {
    const Names both{"slam", "beam"};
    if (without.hitBy() != both || with.dodged() != both)
        return false;
    const Event hit = without.all(EventType::Hit).back();
    const duel::Hazard& beam = duel::worldOf(without.fight).motion.spent.back();
    Shape drawing = beam.drawnShapes(hit.tick)[0];
    drawing.halfWidth += 0.5; // Clear of it by more than the hero's own width.
    return beam.hitScale > 1 && !drawing.contains(hit.heroAt);
}

constexpr std::array differsAsItShould{phasesDiffer, loopsDiffer, openingsDiffer, pacesDiffer, arenasDiffer};

bool tellsItsStory(int index, std::uint64_t seed) {
    Trick trick = tricks()[index];
    trick.setup.seed = seed;
    try {
        const Pair pair = stage(trick);
        return differsAsItShould.at(index)(Seen(pair[0]), Seen(pair[1]));
    } catch (const std::out_of_range&) {
        return false; // The stand-in fell before the moment came.
    }
}

QByteArray seedsThatWouldDo(int index) {
    QByteArray seeds = "These seeds tell the story:";
    for (int seed = 1, found = 0; seed <= 2000 && found < 5; ++seed)
        if (tellsItsStory(index, seed)) {
            seeds += ' ' + QByteArray::number(seed);
            ++found;
        }
    return seeds;
}

QStringList captionsOf(const Clip& clip) {
    QStringList captions;
    for (Tick tick = clip.begin + 1; tick <= std::ssize(clip.log.inputs); ++tick)
        captions << QString::fromStdString(clip.story.captionBefore(tick).text);
    captions.removeDuplicates();
    return captions;
}

class TricksTest : public QObject {
    Q_OBJECT

private slots:
    void eachPairDiffersAsItShould_data() {
        QTest::addColumn<QString>("without");
        QTest::addColumn<QString>("with");
        QTest::addColumn<QString>("captionWithout");
        QTest::addColumn<QString>("captionWith");
        QTest::newRow("phases") << "No change: the same slam comes again"
                                << "A 1.3 s pause, PHASE 2, then rocks"
                                << "Health passes 66%: the same slam comes again"
                                << "Health passes 66%: a pause, and PHASE 2";
        QTest::newRow("pattern-loop")
            << "A new order each loop: 2 hits taken" << "The same order again: all 3 dodged"
            << ", where the last loop had " << "Beam, as in the last loop: dodged";
        QTest::newRow("punish-window")
            << "Open for 0.5 s: no hit lands" << "Open for 2.5 s: a full combo, 9 damage"
            << "The opening closes: no hit lands" << "A full combo: 9 damage";
        QTest::newRow("escalation") << "The same 0.55 s gaps, 3 attacks" << "Gaps 28% shorter, 4 attacks"
                                    << "Slam dodged, then a 0.55 s gap"
                                    << "Double slam dodged, then a 0.4 s gap";
        QTest::newRow("fair-arena") << "The wave is hidden, the beam hits wide"
                                    << "In plain sight: both dodged"
                                    << "The beam hits a hero clear of its drawing" << "Beam dodged";
    }

    void eachPairDiffersAsItShould() {
        const int index = trickNamed(QTest::currentDataTag());
        const Trick& trick = tricks()[index];
        if (!tellsItsStory(index, trick.setup.seed))
            QFAIL(seedsThatWouldDo(index));
        const Pair pair = stage(trick);
        QTEST(QString::fromStdString(pair[0].summary), "without");
        QTEST(QString::fromStdString(pair[1].summary), "with");
        QFETCH(const QString, captionWithout);
        QFETCH(const QString, captionWith);
        GOLEM_CONTAINS(captionsOf(pair[0]).join('|'), captionWithout);
        GOLEM_CONTAINS(captionsOf(pair[1]).join('|'), captionWith);
    }

    void theSidesDifferInOneSwitchAlone() {
        for (const Trick& trick : tricks()) {
            const Pair pair = stage(trick);
            const Preset& with = pair[1].log.revisions.at(0).preset;
            QVERIFY(with == builtInPreset("trial"));
            const std::vector<FieldChange> changes =
                fieldsThatDiffer(pair[0].log.revisions.at(0).preset, with);
            QCOMPARE(changes.size(), 1U);
            QVERIFY(changes[0].path == trick.rule && changes[0].before == "off" && changes[0].after == "on");
            QVERIFY(pair[0].log.seed == pair[1].log.seed && pair[0].log.start == pair[1].log.start);
        }
    }

    void theWordsFollowWhatHappened() {
        Trick trick = tricks()[trickNamed("punish-window")];
        trick.setup.player = StandInKind::Idle;
        QCOMPARE(stage(trick)[1].summary, "Open for 2.5 s: no hit lands");
    }

    void anUnknownRuleIsRefusedWithTheIds() {
        QCOMPARE(test::refusalOf([] { trickNamed("Phases"); }),
                 "must be phases, pattern-loop, punish-window, escalation or fair-arena, not \"Phases\"");
    }
};

} // namespace

GOLEM_SUITE(TricksTest)
#include "TricksTest.moc"
