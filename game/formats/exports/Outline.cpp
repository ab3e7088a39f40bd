#include "game/formats/exports/Outline.h"

#include "game/formats/exports/Derived.h"
#include "game/formats/exports/Identifiers.h"
#include "game/preset/Compile.h"

#include <algorithm>

namespace golem::code {
namespace {

using Type = Item::Type;

std::shared_ptr<const Choices> choicesOf(const Names& names, bool optional) {
    return std::make_shared<const Choices>(Choices{names, enumerators(names), optional});
}

Item listOf(const std::string& key, const std::string& note, const Item& element) {
    return {.key = key, .type = Type::List, .note = note, .element = std::make_shared<const Item>(element)};
}

/// Adds it if it is not there yet.
Item& recordIn(Item& parent, const std::string& key, const std::string& typeName) {
    const auto found = std::ranges::find(parent.items, key, &Item::key);
    return found != parent.items.end() ? *found
                                       : parent.items.emplace_back(Item{.key = key, .typeName = typeName});
}

std::string noteOn(const Field& field) {
    std::string note(field.help);
    if (field.unit != Unit::None && field.unit != Unit::Seconds)
        note += " (" + asciiUnitName(field.unit) + ')';
    if (!field.nullMeans.empty() && field.type == FieldType::Number)
        note += " Infinity means " + std::string(field.nullMeans) + '.';
    return field.applies ? note + " Tunable when " + std::string(field.appliesWhen) + '.' : note;
}

Value neutralValue(const Field& field) {
    if (field.type == FieldType::Colour)
        return std::string();
    return std::holds_alternative<double>(field.standard) ? std::max(field.minimum, 0.0) : field.standard;
}

/// Some fields are dormant only because the rules fix their value, and an engine still needs it.
std::optional<Value> valueInEffect(const Preset& preset, const Slot& slot) {
    const std::string_view path = slot.field->path;
    if (preset.applies(slot))
        return preset.at(slot.path());
    if (path == "stages.*.threshold")
        return 1.0;
    if (path == "attacks.*.opens" || path == "attacks.*.jumpAvoids")
        return true;
    if (path == "attacks.*.tracks")
        return preset.applies(preset.slotAt("attacks." + slot.key + ".lockOn").value());
    return {};
}

class Outliner {
public:
    explicit Outliner(const Preset& preset)
        : m_preset(preset), m_tuning(compile(preset)), m_derived(m_tuning),
          m_attacks(choicesOf(preset.attackNames(), true)) {}

    Item outline() const {
        Item attacks{.key = "attacks", .type = Type::List, .note = "In the order of AttackId."};
        for (const std::string& name : m_preset.attackNames())
            attacks.items.push_back(
                {.typeName = "Attack", .items = {{.key = "name", .type = Type::Text, .value = name}}});
        Item stages{.key = "stages", .type = Type::List, .note = "The health phases, from full health down."};
        stages.items.resize(m_preset.stageCount(), {.typeName = "Stage"});
        Item root{.typeName = "Encounter"};

        for (const Slot& slot : m_preset.allSlots()) {
            const std::string_view path = slot.field->path;
            if (const std::size_t star = path.find('*'); star != path.npos)
                place((path.starts_with("stages.") ? stages : attacks).items[slot.index],
                      path.substr(star + 2), slot);
            else if (slot.field->store)
                place(root, path, slot);
        }
        for (int attack = 0; attack < std::ssize(attacks.items); ++attack)
            attacks.items[attack].items.push_back(derived("AttackDerived", attack, Derived::noStage));
        for (int stage = 0; stage < std::ssize(stages.items); ++stage)
            stages.items[stage].items.push_back(derived("StageDerived", noAttack, stage));
        for (Item* list : {&attacks, &stages}) {
            list->element = std::make_shared<const Item>(list->items.front());
            root.items.push_back(*list);
        }
        root.items.push_back(derived("Derived", noAttack, Derived::noStage));
        return root;
    }

private:
    void place(Item& record, std::string_view path, const Slot& slot) const {
        const std::size_t dot = path.find('.');
        const std::string key(path.substr(0, dot));
        const std::string typeName =
            (record.typeName == "Encounter" ? "" : record.typeName) + pascalCase(key);
        if (dot != path.npos)
            return place(recordIn(record, key, typeName), path.substr(dot + 1), slot);
        Item item = itemFor(slot, typeName);
        item.key = key;
        item.note = noteOn(*slot.field);
        record.items.push_back(item);
    }

    Item itemFor(const Slot& slot, const std::string& typeName) const {
        const Field& field = *slot.field;
        const std::optional<Value> effective = valueInEffect(m_preset, slot);
        Item item{.type = Type::Text, .value = effective.value_or(neutralValue(field))};
        if (field.type == FieldType::Attack) {
            item = attackId(item.value);
        } else if (field.type == FieldType::Pattern) {
            const Names pattern = std::get<Names>(item.value);
            item = listOf({}, {}, attackId({}));
            for (const std::string& name : pattern)
                item.items.push_back(attackId(name));
        } else if (field.type == FieldType::Choice) {
            item = {.type = Type::Choice,
                    .typeName = typeName,
                    .value = item.value,
                    .choices = choicesOf(field.choices, false)};
        } else if (field.unit == Unit::Seconds) {
            item.type = Type::Time;
            if (const auto* seconds = std::get_if<double>(&item.value))
                item.frames = Timing::ofSeconds(*seconds, m_tuning.frameRate).frames;
        } else if (field.type == FieldType::Number || field.type == FieldType::Count) {
            item.type = field.type == FieldType::Count ? Type::Whole : Type::Number;
        } else if (field.type == FieldType::Switch) {
            item.type = Type::Switch;
        }
        item.dormant = !effective;
        return item;
    }

    Item attackId(const Value& name, const std::string& key = {}) const {
        return {
            .key = key, .type = Type::Choice, .typeName = "AttackId", .value = name, .choices = m_attacks};
    }

    Item time(const std::string& key, const std::string& note, Tick ticks, bool applies = true) const {
        const Timing timing = Timing::ofTicks(applies ? ticks : 0, m_tuning.frameRate);
        return {.key = key,
                .type = Type::Time,
                .note = note,
                .value = timing.seconds,
                .frames = timing.frames,
                .dormant = !applies};
    }

    Item press(const PressWindow& window) const {
        static const auto answers = choicesOf(answerNames(), false);
        return {.typeName = "Press",
                .items = {{.key = "answer",
                           .type = Type::Choice,
                           .typeName = "Answer",
                           .value = answerNames()[std::size_t(window.answer)],
                           .choices = answers},
                          time("from", "The first moment at which it works.", window.span.begin),
                          time("until", "The first at which it no longer does.", window.span.end)}};
    }

    Item step(const Derived::Step& step) const {
        return {.typeName = "LoopStep",
                .items = {attackId(m_tuning.attackNames[step.attack], "attack"),
                          time("start", "From the start of the loop.", step.start),
                          time("windup", "As the stage begins.", step.windup)}};
    }

    Item derived(const std::string& typeName, int attack, int stage) const {
        Item record{
            .key = "derived", .typeName = typeName, .note = "What the rules work out from the fields."};
        for (const Derived::Window& window : m_derived.windows)
            if (window.attack == attack && window.stage == stage)
                record.items.push_back(time(window.id, window.meaning, window.ticks, window.applies));
        if (stage != Derived::noStage) {
            Item& loop = record.items.emplace_back(listOf("loop", "The pattern in effect, with any finisher.",
                                                          step(m_derived.loops[stage].front())));
            for (const Derived::Step& each : m_derived.loops[stage])
                loop.items.push_back(step(each));
            return record;
        }
        const Item shape = press({.span = {0, 0}});
        Item& presses = record.items.emplace_back(
            attack == noAttack
                ? listOf("stunPresses", "When to begin a blow, from the start of the stun.", shape)
                : listOf("presses", "When to begin each answer, from the start of a windup at full health.",
                         shape));
        for (const PressWindow& window : m_derived.presses)
            if (window.attack == attack)
                presses.items.push_back(press(window));
        return record;
    }

    const Preset& m_preset;
    duel::Tuning m_tuning;
    Derived m_derived;
    std::shared_ptr<const Choices> m_attacks;
};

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
            "Each time is given in seconds, and in the nearest whole frames at the preset's frame rate."};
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
    return Outliner(preset).outline();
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
