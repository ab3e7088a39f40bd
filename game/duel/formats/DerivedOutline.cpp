#include "game/duel/fields/Compile.h"
#include "game/duel/formats/Derived.h"
#include "game/duel/formats/DuelExports.h"
#include "game/formats/exports/FieldItems.h"

namespace golem {
namespace {

using namespace code;
using Type = Item::Type;

/// Adds a record of what is derived to each attack, each stage and the encounter.
class DerivedItems {
public:
    explicit DerivedItems(const Preset& preset)
        : m_tuning(duel::compile(preset)), m_derived(preset, m_tuning), m_fields(preset) {}

    void addTo(Item& root) const {
        for (int attack = 0; Item & entry : recordIn(root, "attacks", {}).items)
            entry.items.push_back(derived("AttackDerived", attack++, Derived::noStage));
        for (int stage = 0; Item & entry : recordIn(root, "stages", {}).items)
            entry.items.push_back(derived("StageDerived", noAttack, stage++));
        root.items.push_back(derived("Derived", noAttack, Derived::noStage));
    }

private:
    static Item time(const std::string& key, const std::string& note, Timing timing, bool applies = true) {
        return {.key = key,
                .type = Type::Time,
                .note = note,
                .value = timing.seconds,
                .frames = timing.frames,
                .dormant = !applies};
    }

    static Item press(const Derived::Press& window) {
        static const auto answers = choicesOf(answerNames());
        return {.typeName = "Press",
                .oneLine = true,
                .items = {{.key = "answer",
                           .type = Type::Choice,
                           .typeName = "Answer",
                           .value = answerNames()[std::size_t(window.answer)],
                           .choices = answers},
                          time("from", "The first moment at which it works.", window.from),
                          time("until", "The first at which it no longer does.", window.until)}};
    }

    static Item live(const LiveHit& hit) {
        return {.typeName = "LiveHit",
                .oneLine = true,
                .items = {{.key = "hit",
                           .type = Type::Whole,
                           .note = "Its place among the hits or volleys, from 0.",
                           .value = double(hit.hit)},
                          {.key = "copy", .type = Type::Whole, .value = double(hit.copy)},
                          time("first", "The first moment at which it can hurt.", hit.first),
                          time("last", "The last at which it can.", hit.last)}};
    }

    Item step(const Derived::Step& step) const {
        return {.typeName = "LoopStep",
                .oneLine = true,
                .items = {m_fields.idOf(duel::attackList(), m_tuning.attackNames[step.attack], "attack"),
                          time("start", "From the start of the loop.", step.start),
                          time("windup", "As the stage begins.", step.windup)}};
    }

    Item derived(const std::string& typeName, int attack, int stage) const {
        Item record{
            .key = "derived", .typeName = typeName, .note = "What the rules work out from the fields."};
        for (const Derived::Window& window : m_derived.windows)
            if (window.attack == attack && window.stage == stage)
                record.items.push_back(time(window.id, window.meaning, window.length, window.applies));
        if (stage != Derived::noStage) {
            Item& loop =
                record.items.emplace_back(listOf("loop",
                                                 "The pattern in effect, with any finisher. It is empty "
                                                 "where choices, follow-ups or jitter vary it.",
                                                 step({0})));
            for (const Derived::Step& each : m_derived.loops[stage])
                loop.items.push_back(step(each));
            return record;
        }
        const Item shape = press({});
        Item& presses = record.items.emplace_back(
            attack == noAttack
                ? listOf("stunPresses", "When to begin a blow, from the start of the stun.", shape)
                : listOf("presses", "When to begin each answer, from the start of a windup at full health.",
                         shape));
        for (const Derived::Press& window : m_derived.presses)
            if (window.attack == attack)
                presses.items.push_back(press(window));
        if (attack == noAttack)
            return record;
        Item& hits = record.items.emplace_back(
            listOf("live", "When each hit can hurt, from the start of the strike.", live({})));
        for (const LiveHit& hit : m_derived.hits)
            if (hit.attack == attack)
                hits.items.push_back(live(hit));
        return record;
    }

    duel::Tuning m_tuning;
    Derived m_derived;
    FieldItems m_fields;
};

} // namespace

void DuelExports::addToOutline(Item& root, const Preset& preset) const {
    DerivedItems(preset).addTo(root);
    root.items.push_back({.key = "presetHash",
                          .type = Item::Type::Text,
                          .note = "Names this tuning in a hit log.",
                          .value = tuningHash(preset)});
}

} // namespace golem
