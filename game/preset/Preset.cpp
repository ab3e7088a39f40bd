#include "game/preset/Preset.h"

#include "game/sim/threefold/Tuning.h"

#include <algorithm>

namespace golem {
namespace {

/// One for each thing that the stars in the field's path can stand for.
std::vector<Slot> slotsOf(const Preset& preset, const Field& field) {
    std::vector<Slot> slots;
    const auto addNamed = [&](const auto& names) {
        for (const auto& name : names)
            slots.push_back({&field, std::string(name), slots.size()});
    };
    const auto addNumbered = [&](int count, const std::string& prefix, int firstIndex) {
        for (int number = 0; number < count; ++number)
            slots.push_back({&field, prefix + std::to_string(number), std::size_t(firstIndex + number)});
    };
    if (field.path.starts_with("attacks."))
        addNamed(preset.attackNames());
    else if (field.path.starts_with("enemies."))
        addNamed(threefold::enemyKeys);
    else if (field.path.starts_with("stages."))
        addNumbered(preset.stageCount(), "", 0);
    else if (field.path.starts_with("levels.*.spawners."))
        for (int level = 0; level < preset.levelCount(); ++level)
            addNumbered(preset.spawnerCount(level), std::to_string(level) + '.',
                        level * threefold::maxSpawners);
    else if (field.path.starts_with("levels."))
        addNumbered(preset.levelCount(), "", 0);
    else
        slots.push_back({&field});
    return slots;
}

} // namespace

std::string Slot::path() const {
    std::string path(field->path);
    const std::size_t first = path.find('*');
    const std::size_t last = path.rfind('*');
    if (first == last)
        return first == std::string::npos ? path : path.replace(first, 1, key);
    const std::size_t dot = key.find('.');
    return path.replace(last, 1, key.substr(dot + 1)).replace(first, 1, key.substr(0, dot));
}

std::vector<Slot> Preset::allSlots() const {
    std::vector<Slot> all;
    const std::span<const Field> table = fieldTable(m_ruleSet);
    for (auto first = table.begin(); first != table.end();) {
        const auto last =
            std::find_if(first, table.end(), [&](const Field& field) { return field.group != first->group; });
        for (const Slot& slot : slotsOf(*this, *first))
            for (auto field = first; field != last; ++field)
                all.push_back({&*field, slot.key, slot.index});
        first = last;
    }
    return all;
}

std::vector<Slot> Preset::activeSlots() const {
    std::vector<Slot> active = allSlots();
    std::erase_if(active, [this](const Slot& slot) { return !slot.field->inEncounter() || !applies(slot); });
    return active;
}

std::optional<Slot> Preset::slotAt(const std::string& path) const {
    for (const Field& field : fieldTable(m_ruleSet)) {
        const std::size_t star = field.path.find('*');
        if (star == std::string_view::npos) {
            if (field.path == path)
                return Slot{&field};
            continue;
        }
        if (!path.starts_with(field.path.substr(0, star)) ||
            !path.ends_with(field.path.substr(field.path.rfind('*') + 1)))
            continue;
        for (const Slot& slot : slotsOf(*this, field))
            if (slot.path() == path)
                return slot;
    }
    return {};
}

bool Preset::applies(const Slot& slot) const {
    return !slot.field->applies || slot.field->applies(*this, slot.key);
}

const Value* Preset::find(const std::string& path) const {
    const auto found = m_values.find(path);
    return found == m_values.end() ? nullptr : &found->second;
}

bool Preset::is(const std::string& path, std::string_view text) const {
    const auto* held = std::get_if<std::string>(find(path));
    return held && *held == text;
}

double Preset::totalWeightAround(const std::string& path) const {
    const std::string table = path.substr(0, path.rfind('.') + 1);
    double total = 0;
    for (auto entry = m_values.lower_bound(table); entry != m_values.end() && entry->first.starts_with(table);
         ++entry)
        if (const auto* weight = std::get_if<double>(&entry->second))
            total += *weight;
    return total;
}

void Preset::set(const std::string& path, Value value) {
    put(path, std::move(value));
    fillInStandards();
}

void Preset::replaceStages(int count) {
    eraseBelow("stages.");
    m_stageCount = count;
}

void Preset::replaceLevels(int count) {
    eraseBelow("levels.");
    m_spawnerCounts.assign(std::size_t(count), 0);
}

void Preset::replaceSpawners(int level, int count) {
    eraseBelow("levels." + std::to_string(level) + ".spawners.");
    m_spawnerCounts.at(std::size_t(level)) = count;
}

void Preset::fillInStandards() {
    for (const Slot& slot : allSlots())
        if (applies(slot))
            m_values.try_emplace(slot.path(), slot.standard());
}

void Preset::eraseBelow(const std::string& prefix) {
    std::erase_if(m_values, [&](const auto& entry) { return entry.first.starts_with(prefix); });
}

} // namespace golem
