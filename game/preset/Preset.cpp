#include "game/preset/Preset.h"

#include <algorithm>

namespace golem {
namespace {

/// What the `*` in a field's path can stand for: one empty key if it has none.
Names keysFor(const Preset& preset, const Field& field) {
    if (field.path.starts_with("attacks."))
        return preset.attackNames();
    if (!field.path.starts_with("stages."))
        return {""};
    Names numbers;
    for (int stage = 0; stage < preset.stageCount(); ++stage)
        numbers.push_back(std::to_string(stage));
    return numbers;
}

} // namespace

std::string Slot::path() const {
    std::string path(field->path);
    const std::size_t star = path.find('*');
    return star == std::string::npos ? path : path.replace(star, 1, key);
}

std::vector<Slot> Preset::allSlots() const {
    std::vector<Slot> all;
    const std::span<const Field> table = fieldTable();
    for (auto first = table.begin(); first != table.end();) {
        const auto last =
            std::find_if(first, table.end(), [&](const Field& field) { return field.group != first->group; });
        const Names keys = keysFor(*this, *first);
        for (std::size_t index = 0; index < keys.size(); ++index)
            for (auto field = first; field != last; ++field)
                all.push_back({&*field, keys[index], index});
        first = last;
    }
    return all;
}

std::vector<Slot> Preset::activeSlots() const {
    std::vector<Slot> active = allSlots();
    std::erase_if(active, [this](const Slot& slot) { return !slot.field->store || !applies(slot); });
    return active;
}

std::optional<Slot> Preset::slotAt(const std::string& path) const {
    for (const Field& field : fieldTable()) {
        const std::size_t star = field.path.find('*');
        if (star == std::string_view::npos) {
            if (field.path == path)
                return Slot{&field};
            continue;
        }
        if (!path.starts_with(field.path.substr(0, star)) || !path.ends_with(field.path.substr(star + 1)))
            continue;
        const Names keys = keysFor(*this, field);
        for (std::size_t index = 0; index < keys.size(); ++index)
            if (Slot slot{&field, keys[index], index}; slot.path() == path)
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

void Preset::set(const std::string& path, Value value) {
    put(path, std::move(value));
    fillInStandards();
}

void Preset::replaceStages(int count) {
    std::erase_if(m_values, [](const auto& entry) { return entry.first.starts_with("stages."); });
    m_stageCount = count;
}

void Preset::fillInStandards() {
    for (const Slot& slot : allSlots())
        if (applies(slot))
            m_values.try_emplace(slot.path(), slot.field->standard);
}

} // namespace golem
