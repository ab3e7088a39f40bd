#include "game/formats/exports/Outline.h"

#include "game/formats/exports/Derived.h"
#include "game/formats/exports/FieldItems.h"
#include "game/preset/Compile.h"
#include "game/sim/threefold/Tuning.h"

#include <algorithm>

namespace golem::code {
namespace {

using Type = Item::Type;

void takeShapeFromFirst(Item& list) {
    list.element = std::make_shared<const Item>(list.items.front());
}

class Outliner {
public:
    explicit Outliner(const Preset& preset)
        : m_preset(preset), m_tuning(compile(preset)), m_derived(preset, m_tuning), m_fields(preset) {}

    Item outline() const {
        Item attacks{.key = "attacks", .type = Type::List, .note = "Find one by its id, not by its place."};
        for (const std::string& name : m_preset.attackNames())
            attacks.items.push_back({.typeName = "Attack",
                                     .items = {{.key = "name", .type = Type::Text, .value = name},
                                               m_fields.attackId(name, "id")}});
        Item stages{.key = "stages", .type = Type::List, .note = "The health phases, from full health down."};
        stages.items.resize(m_preset.stageCount(), {.typeName = "Stage"});
        Item root{.typeName = "Encounter"};

        for (const Slot& slot : m_preset.allSlots()) {
            const std::string_view path = slot.field->path;
            if (const std::size_t star = path.find('*'); star != path.npos)
                m_fields.place((path.starts_with("stages.") ? stages : attacks).items[slot.index],
                               path.substr(star + 2), slot);
            else if (slot.field->inEncounter())
                m_fields.place(root, path, slot);
        }
        for (int attack = 0; attack < std::ssize(attacks.items); ++attack)
            attacks.items[attack].items.push_back(derived("AttackDerived", attack, Derived::noStage));
        for (int stage = 0; stage < std::ssize(stages.items); ++stage)
            stages.items[stage].items.push_back(derived("StageDerived", noAttack, stage));
        for (Item* list : {&attacks, &stages}) {
            takeShapeFromFirst(*list);
            root.items.push_back(*list);
        }
        root.items.push_back(derived("Derived", noAttack, Derived::noStage));
        return root;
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
                .items = {{.key = "answer",
                           .type = Type::Choice,
                           .typeName = "Answer",
                           .value = answerNames()[std::size_t(window.answer)],
                           .choices = answers},
                          time("from", "The first moment at which it works.", window.from),
                          time("until", "The first at which it no longer does.", window.until)}};
    }

    Item step(const Derived::Step& step) const {
        return {.typeName = "LoopStep",
                .items = {m_fields.attackId(m_tuning.attackNames[step.attack], "attack"),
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
            Item& loop = record.items.emplace_back(listOf("loop", "The pattern in effect, with any finisher.",
                                                          step(m_derived.loops[stage].front())));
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
        return record;
    }

    const Preset& m_preset;
    duel::Tuning m_tuning;
    Derived m_derived;
    FieldItems m_fields;
};

/// Grows the list of records at `key` to hold one at `index`.
Item& entryIn(Item& parent, const std::string& key, const std::string& typeName, std::size_t index) {
    Item& list = recordIn(parent, key, {});
    list.type = Type::List;
    list.items.resize(std::max(list.items.size(), index + 1), {.typeName = typeName});
    return list.items[index];
}

Item threefoldOutline(const Preset& preset) {
    requirePlayable(preset);
    const FieldItems fields(preset);
    Item root{.typeName = "Encounter"};
    const auto level = [&](std::size_t index) -> Item& { return entryIn(root, "levels", "Level", index); };
    for (const Slot& slot : preset.activeSlots()) {
        const std::string_view path = slot.field->path;
        const std::size_t star = path.rfind('*');
        Item* record = &root;
        if (path.starts_with("enemies."))
            record = &recordIn(recordIn(root, "enemies", "Enemies"), slot.key, "Enemy");
        else if (path.starts_with("levels.*.spawners."))
            record = &entryIn(level(slot.index / threefold::maxSpawners), "spawners", "Spawner",
                              slot.index % threefold::maxSpawners);
        else if (path.starts_with("levels."))
            record = &level(slot.index);
        fields.place(*record, star == path.npos ? path : path.substr(star + 2), slot);
    }
    for (Item& each : root.items.back().items)
        takeShapeFromFirst(each.items.back());
    takeShapeFromFirst(root.items.back());
    return root;
}

void collectTypes(const Item& item, std::vector<const Item*>& types) {
    if (item.type == Type::List)
        return collectTypes(*item.element, types);
    for (const Item& member : item.items)
        collectTypes(member, types);
    const auto sameType = [&](const Item* known) { return known->typeName == item.typeName; };
    if (!item.typeName.empty() && std::ranges::none_of(types, sameType))
        types.push_back(&item);
}

} // namespace

Names banner() {
    return {"Exported by Golem Breaker. The next export replaces this file, so make changes in the preset.",
            "Each time is given in seconds, and in whole frames at the preset's frame rate: a field's are "
            "the nearest,",
            "a press window's are rounded inward, and a start's are the sum of the parts before it."};
}

Names Choices::declarations() const {
    Names lines;
    for (std::size_t index = 0; index < identifiers.size(); ++index)
        lines.push_back(identifiers[index] + " = " + std::to_string(values[index]));
    return lines;
}

bool Item::isShort() const {
    if (type == Type::List)
        return items.empty() || element->type != Type::Record;
    return type != Type::Record || typeName == "Press" || typeName == "LoopStep";
}

std::string Item::enumerator() const {
    const auto* name = std::get_if<std::string>(&value);
    return name ? choices->identifiers[std::ranges::find(choices->names, *name) - choices->names.begin()]
                : "None";
}

Item outlineOf(const Preset& preset) {
    return preset.isDuel() ? Outliner(preset).outline() : threefoldOutline(preset);
}

std::vector<const Item*> typesIn(const Item& root) {
    std::vector<const Item*> types;
    collectTypes(root, types);
    return types;
}

std::string decimalLiteral(const Item& item, const std::string& infinity, const std::string& suffix) {
    const auto* number = std::get_if<double>(&item.value);
    if (!number)
        return infinity;
    const std::string text = numberText(*number);
    return text + (text.find_first_of(".e") == text.npos ? ".0" : "") + suffix;
}

std::string plainLiteral(const Item& item) {
    if (const auto* on = std::get_if<bool>(&item.value))
        return *on ? "true" : "false";
    const auto* number = std::get_if<double>(&item.value);
    return numberText(number ? *number : -1);
}

} // namespace golem::code
