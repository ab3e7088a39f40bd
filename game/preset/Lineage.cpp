#include "game/preset/Lineage.h"

#include <algorithm>

namespace golem {
namespace {

bool hasIds(const List& list) {
    return list.collection->keys != Collection::Keys::Fixed;
}

} // namespace

Lineage::Lineage(const Preset& later, const Preset& earlier) {
    if (!later.follows(earlier.schema()))
        return;
    m_earlier[{}] = {};
    for (const List& list : later.lists()) {
        const std::vector<Entry> entries = later.entries(list);
        if (!entries.empty())
            m_firstKeys[list.path()] = entries.front().key;
        const Entry* owner = this->earlier(list.owner);
        if (!owner)
            continue;
        std::vector<Entry> unmatched = earlier.entries({list.collection, *owner});
        const auto match = [&](auto same) {
            for (const Entry& entry : entries) {
                const auto old =
                    std::ranges::find_if(unmatched, [&](const Entry& each) { return same(entry, each); });
                if (old == unmatched.end() || !m_earlier.try_emplace(entry.path, *old).second)
                    continue;
                m_laterKeys[old->path] = entry.key;
                unmatched.erase(old);
            }
        };
        if (hasIds(list))
            match(
                [&](const Entry& entry, const Entry& old) { return later.idOf(entry) == earlier.idOf(old); });
        match([](const Entry& entry, const Entry& old) { return entry.key == old.key; });
        for (const Entry& removed : unmatched)
            m_laterKeys[removed.path] = {};
    }
}

const Entry* Lineage::earlier(const Entry& later) const {
    const auto found = m_earlier.find(later.path);
    return found == m_earlier.end() ? nullptr : &found->second;
}

Value Lineage::withPresentNames(const Field& field, const Value& value) const {
    if (!field.target)
        return value;
    const std::string list(field.target->path);
    const auto presentName = [&](const std::string& name) {
        const auto found = m_laterKeys.find(list + '.' + name);
        return found == m_laterKeys.end() ? std::string() : found->second;
    };
    if (const auto* name = std::get_if<std::string>(&value))
        return presentName(*name).empty() ? Value() : presentName(*name);
    const auto* names = std::get_if<Names>(&value);
    if (!names)
        return value;
    Names present;
    std::ranges::transform(*names, std::back_inserter(present), presentName);
    std::erase(present, std::string());
    if (const auto first = m_firstKeys.find(list); present.empty() && first != m_firstKeys.end())
        present = {first->second};
    return present;
}

std::map<std::string, std::string> Lineage::paths() const {
    std::map<std::string, std::string> paths;
    for (const auto& [path, old] : m_earlier)
        if (!path.empty())
            paths[path] = old.path;
    return paths;
}

void descend(Preset& later, const Preset& earlier, const std::map<std::string, std::string>& paths) {
    std::map<std::string, EntryId> ids;
    for (const List& list : earlier.lists())
        for (const Entry& entry : hasIds(list) ? earlier.entries(list) : std::vector<Entry>())
            ids[entry.path] = earlier.idOf(entry);
    for (const List& list : later.lists())
        for (const Entry& entry : later.entries(list))
            if (const auto was = paths.find(entry.path);
                hasIds(list) && was != paths.end() && ids.contains(was->second))
                later.setId(entry, ids.at(was->second));
}

} // namespace golem
