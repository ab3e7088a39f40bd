#pragma once

#include "game/preset/Preset.h"

namespace golem {

/// Which entry of an earlier preset each entry of a later one was, however it has been renamed or moved.
/// Entries that share no id, as after reading a file again, are matched by their keys.
class Lineage {
public:
    Lineage() = default;
    Lineage(const Preset& later, const Preset& earlier);

    /// Null for a new entry. The preset itself is an entry too.
    const Entry* earlier(const Entry& later) const;
    /// A value of the earlier preset, with the entries that it names called as the later one calls them.
    /// Removed ones are dropped, and a pattern that is left empty gets the list's first.
    Value withPresentNames(const Field& field, const Value& value) const;

    /// The later path and the earlier one of each entry that is not new.
    std::map<std::string, std::string> paths() const;

private:
    std::map<std::string, Entry> m_earlier;         ///< By the later path.
    std::map<std::string, std::string> m_laterKeys; ///< By the earlier path. Empty for one that was removed.
    std::map<std::string, std::string> m_firstKeys; ///< Of each later list.
};

/// Gives `later` the ids that make its Lineage from `earlier` have these paths().
void descend(Preset& later, const Preset& earlier, const std::map<std::string, std::string>& paths);

} // namespace golem
