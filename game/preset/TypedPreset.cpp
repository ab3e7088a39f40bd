#include "game/preset/TypedPreset.h"

#include "game/preset/BuiltIns.h"
#include "game/preset/JsonText.h"
#include "game/preset/Lineage.h"
#include "game/preset/PresetJson.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace golem {
namespace {

using Member = JsonText::Member;
using Keys = Collection::Keys;

const Value& valueIn(const Preset& preset, const Slot& slot) {
    const Value* held = preset.find(slot.path());
    return held ? *held : slot.standard();
}

JsonText textOf(const Json& json) {
    if (!json.is_array())
        return {.scalar = json.dump()};
    JsonText list{.bracket = '['};
    for (const Json& item : json)
        list.insert({}, textOf(item));
    return list;
}

/// Names that stay keep their comments, and so does one that is replaced where it stands.
void assignNames(JsonText& list, const Names& names) {
    const auto nameOf = [](const Member& member) {
        return Json::parse(member.value.scalar).get<std::string>();
    };
    std::vector<Member> unused = list.members;
    std::vector<Member> kept;
    std::vector<std::size_t> added;
    for (std::size_t place = 0; place < names.size(); ++place) {
        auto same = std::ranges::find(unused, names[place], nameOf);
        if (same == unused.end() && !unused.empty() &&
            std::ranges::count(names, nameOf(unused.front())) == 0) {
            same = unused.begin();
            same->value = textOf(names[place]);
        }
        if (same == unused.end()) {
            added.push_back(place);
        } else {
            kept.push_back(*same);
            unused.erase(same);
        }
    }
    list.rearrange(kept);
    for (const std::size_t place : added)
        list.insert({}, textOf(names[place]), place);
}

bool isBelow(const std::string& path, const std::string& outer) {
    return outer.empty() ||
           (path.size() > outer.size() && path.starts_with(outer) && path[outer.size()] == '.');
}

std::string pathOf(const JsonText& container, const std::string& path, std::size_t place) {
    const std::string key = container.bracket == '[' ? std::to_string(place) : container.members[place].key;
    return path.empty() ? key : path + '.' + key;
}

/// A value in the text, and the path that it gives.
struct Place {
    JsonText* value = nullptr;
    std::string path;
};

/// Leaves in `best` the value that gives `path`, or else the deepest that leads to it. A key may be a path of
/// several parts, and as in reading, a later value wins and a list replaces all that was given below it.
void locate(const Place& around, const std::string& path, bool ofObject, Place& best) {
    for (std::size_t index = 0; index < around.value->members.size(); ++index) {
        const Place place{&around.value->members[index].value, pathOf(*around.value, around.path, index)};
        const bool gives = place.path == path && (place.value->bracket == '{') == ofObject;
        const bool leads = isBelow(path, place.path) && place.value->bracket != 0;
        if ((gives || leads) && (place.value->bracket == '[' || place.path.size() >= best.path.size()))
            best = place;
        if (leads)
            locate(place, path, ofObject, best);
    }
}

/// The comments of a key that was removed, and the path that it gave.
struct Stray {
    std::string path;
    Names comments;
};

/// Removes the keys outside `list` that reach into it, such as "stages.1.threshold".
std::vector<Stray> removeKeysInto(const std::string& list, const Place& around) {
    std::vector<Stray> strays;
    std::vector<Member> kept;
    for (std::size_t index = 0; index < around.value->members.size(); ++index) {
        Member& member = around.value->members[index];
        const std::string path = pathOf(*around.value, around.path, index);
        if (isBelow(path, list)) {
            strays.push_back({path, member.comments()});
            continue;
        }
        if (isBelow(list, path))
            std::ranges::move(removeKeysInto(list, {&member.value, path}), std::back_inserter(strays));
        kept.push_back(member);
    }
    if (kept.size() < around.value->members.size())
        around.value->rearrange(kept);
    return strays;
}

/// First gives the text the edited preset's entries. Then it sets each value that still reads otherwise.
class Retyper {
public:
    Retyper(const std::string& text, const Preset& saved, const Preset& edited)
        : m_file(JsonText::parse(text)), m_saved(saved), m_edited(edited), m_lineage(edited, saved) {}

    std::string run() {
        removeMember("derived"); // An export's, which would now be out of date.
        if (const Member* base = root().find("base")) {
            m_base = builtInPreset(Json::parse(base->value.scalar).get<std::string>());
            if (!keepsBasesNames())
                giveUpBase();
        }
        for (const List& list : m_edited.lists())
            if (list.collection->keys == Keys::Named
                    ? needsNewNames(list)
                    : list.collection->keys == Keys::Numbered && needsNewEntries(list))
                rewriteEntries(list);
        // One value can change what another is when left out, as a threshold does the next.
        for (std::set<std::string> given;;) {
            const Preset read = draftFromTree(parseJson(m_file.print()));
            for (const List& list : m_edited.lists())
                if (read.keys(list.path()) != m_edited.keys(list.path()))
                    throw std::logic_error("The text does not take the entries of " + list.path());
            const std::vector<Slot> wrong = slotsThatDiffer(m_edited, read);
            if (wrong.empty())
                return m_file.print();
            for (const Slot& slot : wrong) {
                if (!given.insert(slot.path()).second)
                    throw std::logic_error("The text does not take a value for " + slot.path());
                set(slot);
            }
        }
    }

private:
    JsonText& root() { return m_file.value; }

    Place placeOf(const std::string& path, bool ofObject = false) {
        Place best{&root()};
        locate({&root()}, path, ofObject, best);
        return best;
    }

    /// Its comments pass to its neighbour.
    void removeMember(std::string_view key) {
        const Member* member = root().find(key);
        if (!member)
            return;
        const auto place = std::size_t(member - root().members.data());
        const Names comments = member->comments();
        std::vector<Member> kept = root().members;
        kept.erase(kept.begin() + std::ptrdiff_t(place));
        root().rearrange(kept);
        for (const std::string& comment : comments)
            root().members[std::min(place, kept.size() - 1)].addComment(comment);
    }

    bool keepsBasesNames() const {
        return std::ranges::all_of(m_edited.lists(), [this](const List& list) {
            const Names& given = m_base->keys(list.path());
            const std::vector<Entry> entries = m_edited.entries(list);
            return list.collection->keys != Keys::Named ||
                   (given.size() <= entries.size() &&
                    std::ranges::equal(given, std::span(entries).first(given.size()), {}, {}, &Entry::key));
        });
    }

    void giveUpBase() {
        removeMember("format");
        removeMember("version");
        Member& base = *root().find("base");
        const auto next = std::size_t(&base - root().members.data()) + 1;
        base.rename("format");
        base.value = textOf(presetFormat);
        root().insert("version", textOf(presetVersion), next);
        if (!m_edited.schema().isDefault() && !root().find("mode"))
            root().insert("mode", textOf(m_edited.schema().mode()), next + 1);
        m_base.reset();
        m_gaveUpBase = true;
    }

    bool isTyped(const List& list) { return placeOf(list.path()).path == list.path(); }

    /// Whether the base gives this Numbered list, since the text replaces neither it nor one around it.
    bool isInherited(const List& list) {
        if (!m_base || isTyped(list))
            return false;
        return !list.collection->parent || list.collection->parent->keys != Keys::Numbered ||
               isInherited(m_edited.listAt(list.owner.list()).value());
    }

    bool hasSameEntries(const List& list) const {
        const Entry* owner = m_lineage.earlier(list.owner);
        return owner && m_saved.count(List{list.collection, *owner}.path()) == m_edited.count(list.path()) &&
               std::ranges::all_of(m_edited.entries(list), [this](const Entry& entry) {
                   const Entry* was = m_lineage.earlier(entry);
                   return was && was->key == entry.key && was->index == entry.index;
               });
    }

    bool needsNewNames(const List& list) const { return m_gaveUpBase || !hasSameEntries(list); }

    bool needsNewEntries(const List& list) {
        if (m_edited.count(list.path()) == 0 && !isTyped(list))
            return isInherited(list) && m_base->count(list.path()) > 0;
        if (!hasSameEntries(list))
            return true;
        // The lengths differ if the list was typed twice, and the later one went with the keys into its
        // owner.
        if (!isInherited(list))
            return !isTyped(list) ||
                   std::ssize(placeOf(list.path()).value->members) != m_edited.count(list.path());
        if (m_base->count(list.path()) != m_edited.count(list.path()))
            return true;
        // The JSON Schema has no keys that are paths, so a file that names it gets the whole list.
        const auto inList = [&](const Slot& slot) { return isBelow(slot.path(), list.path()); };
        return root().find("$schema") && std::ranges::any_of(slotsThatDiffer(m_edited, m_saved), inList);
    }

    /// Adds what is missing of `keys`, and returns the last. From an inherited list on, they are one key.
    JsonText& add(const Place& from, const Names& keys, JsonText value, bool asOnePath) {
        auto key = keys.begin();
        for (std::string path; path != from.path; ++key)
            path += (path.empty() ? "" : ".") + *key;
        JsonText* container = from.value;
        // In a Named list a key is a name, and never a path.
        if (const std::optional<List> list = m_edited.listAt(from.path); list && asOnePath)
            container = &container->insert(*key++, {.bracket = '{'});
        for (; !asOnePath && key + 1 != keys.end(); ++key)
            container = &container->insert(*key, {.bracket = '{'});
        const auto joined = [](const std::string& path, const std::string& next) {
            return path + '.' + next;
        };
        return container->insert(std::accumulate(key + 1, keys.end(), *key, joined), std::move(value));
    }

    bool liesInInheritedList(const Collection* collection, const Entry& entry) {
        return collection && collection->keys == Keys::Numbered &&
               isInherited(m_edited.listAt(entry.list()).value());
    }

    void rewriteEntries(const List& list) {
        const bool named = list.collection->keys == Keys::Named;
        const std::vector<Stray> strays = removeKeysInto(list.path(), {&root()});
        const bool asOnePath = liesInInheritedList(list.collection->parent, list.owner);
        const Place place = placeOf(list.path(), named);
        JsonText& typed =
            place.path == list.path()
                ? *place.value
                : add(place,
                      keysTo(m_edited, list.collection->parent, list.owner, list.collection->ownPath()),
                      {.bracket = named ? '{' : '['}, asOnePath);
        if (named)
            rewriteNamedEntries(list, typed);
        else
            rewriteNumberedEntries(list, typed);
        for (const Stray& stray : strays)
            keepComments(stray, list, typed);
    }

    /// Puts them above the entry that their key reached into, unless that was removed.
    void keepComments(const Stray& stray, const List& list, JsonText& typed) const {
        std::optional<Entry> owner;
        std::size_t longest = 0; // A name may hold a dot, so several can fit.
        for (const Entry& entry : m_edited.entries(list))
            if (const Entry* was = m_lineage.earlier(entry);
                was && was->path.size() > longest && isBelow(stray.path + ".*", was->path)) {
                owner = entry;
                longest = was->path.size();
            }
        if (!owner || stray.comments.empty())
            return;
        if (typed.bracket == '{' && !typed.find(owner->key))
            typed.insert(owner->key, {.bracket = '{'});
        Member& member = typed.bracket == '{' ? *typed.find(owner->key) : typed.members[owner->index];
        for (const std::string& comment : stray.comments)
            member.addComment(comment);
    }

    void rewriteNumberedEntries(const List& list, JsonText& typed) const {
        std::vector<Member> kept;
        std::vector<std::size_t> added;
        for (const Entry& entry : m_edited.entries(list)) {
            if (const Entry* was = m_lineage.earlier(entry); was && was->index < typed.members.size())
                kept.push_back(typed.members[was->index]);
            else
                added.push_back(entry.index);
        }
        typed.rearrange(kept);
        for (const std::size_t place : added)
            typed.insert({}, {.bracket = '{'}, place);
    }

    /// The base's entries stay where they were typed. The others must come in the preset's order.
    void rewriteNamedEntries(const List& list, JsonText& typed) const {
        const std::vector<Entry> entries = m_edited.entries(list);
        std::vector<Member> kept;
        for (Member member : typed.members) {
            const auto entry = std::ranges::find_if(entries, [&](const Entry& each) {
                const Entry* was = m_lineage.earlier(each);
                return was && was->key == member.key;
            });
            if (entry == entries.end())
                continue;
            member.rename(entry->key);
            kept.push_back(member);
        }
        typed.rearrange(kept);

        const std::span<const Entry> own =
            std::span(entries).subspan(m_base ? m_base->keys(list.path()).size() : 0);
        const std::string required(list.collection->requiredField);
        for (const Entry& entry : own) {
            Member* member = typed.find(entry.key);
            JsonText& values = member ? member->value : typed.insert(entry.key, {.bracket = '{'});
            if (!values.find(required))
                values.insert(required, textOf(jsonOf(m_edited.at(entry.pathOf(required)))), 0);
        }
        kept = typed.members;
        auto next = own.begin();
        for (Member& member : kept)
            if (std::ranges::count(own, member.key, &Entry::key) > 0)
                member = *typed.find(next++->key);
        typed.rearrange(kept);
    }

    void set(const Slot& slot) {
        const Value& value = valueIn(m_edited, slot);
        const bool asOnePath = liesInInheritedList(slot.field->collection, slot.entry);
        const Place place = placeOf(slot.path());
        if (place.path != slot.path())
            add(place, keysTo(m_edited, slot.field->collection, slot.entry, slot.field->ownPath()),
                textOf(jsonOf(value)), asOnePath);
        else if (place.value->bracket == '[')
            assignNames(*place.value, std::get<Names>(value));
        else
            *place.value = textOf(jsonOf(value));
    }

    Member m_file;
    const Preset& m_saved;
    const Preset& m_edited;
    Lineage m_lineage;
    std::optional<Preset> m_base;
    bool m_gaveUpBase = false;
};

} // namespace

std::string retyped(const std::string& text, const Preset& saved, const Preset& edited) {
    // What the program wrote holds every field, and goes on doing so.
    if (!edited.follows(saved.schema()) || text == presetToJson(saved))
        return presetToJson(edited);
    return Retyper(text, saved, edited).run();
}

std::string rewrittenBelowComments(const std::string& text, const Preset& edited) {
    std::string rewritten;
    for (const std::string& comment : JsonText::parse(text).comments())
        rewritten += comment + '\n';
    return rewritten + presetToJson(edited);
}

std::vector<Slot> slotsThatDiffer(const Preset& wanted, const Preset& found) {
    std::vector<Slot> differing = wanted.allSlots();
    std::erase_if(differing, [&](const Slot& slot) { return valueIn(wanted, slot) == valueIn(found, slot); });
    return differing;
}

} // namespace golem
