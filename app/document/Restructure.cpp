#include "app/document/Restructure.h"

#include <algorithm>
#include <numeric>

namespace golem {
namespace {

/// The attacks and stages of a new preset, and where each takes its values from in the old one.
struct Rearrangement {
    Names attacks;
    Names attackSources;
    std::vector<std::size_t> stageSources;

    explicit Rearrangement(const Preset& preset)
        : attacks(preset.attackNames()), attackSources(attacks), stageSources(preset.stageCount()) {
        std::iota(stageSources.begin(), stageSources.end(), 0);
    }

    std::ptrdiff_t placeOf(const std::string& attack) const {
        return std::ranges::find(attackSources, attack) - attackSources.begin();
    }

    Names newNames(const Names& oldNames) const {
        Names names;
        for (const std::string& name : oldNames)
            if (const std::ptrdiff_t place = placeOf(name); place < std::ssize(attacks))
                names.push_back(attacks[place]);
        return names;
    }

    Value followingNames(FieldType type, const Value& value) const {
        if (type == FieldType::Pattern) {
            const Names pattern = newNames(std::get<Names>(value));
            return pattern.empty() ? Names{attacks.front()} : pattern;
        }
        if (type == FieldType::Attack && std::holds_alternative<std::string>(value)) {
            const Names named = newNames({std::get<std::string>(value)});
            return named.empty() ? Value() : named.front();
        }
        return value;
    }

    Preset appliedTo(const Preset& old) const {
        Preset preset;
        for (const std::string& attack : attacks)
            preset.addAttack(attack);
        preset.replaceStages(int(stageSources.size()));
        for (const Slot& slot : preset.allSlots()) {
            Slot source = slot;
            if (slot.field->path.starts_with("attacks."))
                source.key = attackSources[slot.index];
            else if (slot.field->path.starts_with("stages."))
                source.key = std::to_string(stageSources[slot.index]);
            if (const Value* value = old.find(source.path()))
                preset.put(slot.path(), followingNames(slot.field->type, *value));
        }
        preset.fillInStandards();
        return preset;
    }
};

std::string thresholdPath(std::size_t stage) {
    return "stages." + std::to_string(stage) + ".threshold";
}

/// The first of a few colours that no stage has yet.
std::string freshColour(const Preset& preset) {
    const Names colours{"#ff8a2a", "#c05cff", "#4fa8ff", "#ff5ad0", "#b6f03c", "#f4f4ff"};
    const auto isFree = [&preset](const std::string& colour) {
        for (int stage = 1; stage < preset.stageCount(); ++stage)
            if (preset.is("stages." + std::to_string(stage) + ".colour", colour))
                return false;
        return true;
    };
    const auto free = std::ranges::find_if(colours, isFree);
    return free == colours.end() ? colours[preset.stageCount() % colours.size()] : *free;
}

} // namespace

std::optional<std::string> objectionToAttackName(const Preset& preset, const std::string& name) {
    if (std::ranges::count(preset.attackNames(), name) > 0)
        return "is already taken by another attack";
    return objectionTo({.type = FieldType::Text}, name);
}

std::string nameForCopy(const Preset& preset, const std::string& attack) {
    std::string stem = attack.substr(0, attack.find_last_not_of("0123456789") + 1);
    if (stem.empty() || stem.size() + 2 > longestName)
        stem = "attack";
    int number = 2;
    while (objectionToAttackName(preset, stem + std::to_string(number)))
        ++number;
    return stem + std::to_string(number);
}

Preset withAttackCopied(const Preset& preset, const std::string& attack, const std::string& name) {
    Rearrangement order(preset);
    const std::ptrdiff_t next = order.placeOf(attack) + 1;
    order.attacks.insert(order.attacks.begin() + next, name);
    order.attackSources.insert(order.attackSources.begin() + next, attack);
    return order.appliedTo(preset);
}

Preset withAttackRenamed(const Preset& preset, const std::string& attack, const std::string& name) {
    Rearrangement order(preset);
    std::ranges::replace(order.attacks, attack, name);
    return order.appliedTo(preset);
}

Preset withoutAttack(const Preset& preset, const std::string& attack) {
    Rearrangement order(preset);
    std::erase(order.attacks, attack);
    std::erase(order.attackSources, attack);
    return order.appliedTo(preset);
}

Preset withStageCopied(const Preset& preset, std::size_t stage) {
    const double top = stage == 0 ? 1 : preset.number(thresholdPath(stage));
    const double bottom = int(stage) + 1 < preset.stageCount() ? preset.number(thresholdPath(stage + 1)) : 0;
    Rearrangement order(preset);
    order.stageSources.insert(order.stageSources.begin() + std::ptrdiff_t(stage), stage);
    Preset longer = order.appliedTo(preset);
    longer.set(thresholdPath(stage + 1), (top + bottom) / 2);
    longer.set("stages." + std::to_string(stage + 1) + ".colour", freshColour(preset));
    return longer;
}

Preset withoutStage(const Preset& preset, std::size_t stage) {
    Rearrangement order(preset);
    std::erase(order.stageSources, stage);
    return order.appliedTo(preset);
}

} // namespace golem
