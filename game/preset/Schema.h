#pragma once

#include "game/preset/Field.h"

#include <span>

namespace golem {

/// What a `*` in a field's path stands for: the entries of a list. An entry may hold lists of its own.
struct Collection {
    enum class Keys : std::uint8_t {
        Numbered, ///< From 0. A JSON list, which replaces the base's.
        Named,    ///< By the designer. A JSON object, which merges with the base's.
        Fixed,    ///< Always `fixedKeys`. A JSON object.
    };

    std::string_view path; ///< Such as "attacks" or "levels.*.spawners".
    Keys keys = Keys::Numbered;
    std::string_view noun;  ///< For one entry, in files and exports: "stage".
    std::string_view title; ///< For one entry, in the studio: "Health phase".
    int least = 1;          ///< A list that may be empty is then left out of files.
    int most = 0;
    Names fixedKeys;
    std::string_view exampleKey;
    std::string_view requiredField; ///< A typed file must give it to add a named entry.
    std::string_view exportNote;
    bool movable = false; ///< The studio offers to reorder its entries.
    /// An entry goes with the attack, or other entry, that it must name. With this, the last stays and names
    /// another.
    bool keepsLastEntry = false;
    std::size_t openAtFirst = 0; ///< How many of its entries the inspector begins with unfolded.
    /// Fills in what a typed list left out, where that depends on its other entries.
    void (*completeTyped)(Preset& preset, const std::string& list) = nullptr;
    /// Makes the new copy at `index` differ from its original, the entry before it, where it has to.
    void (*adjustCopy)(Preset& preset, const std::string& list, std::size_t index) = nullptr;
    const Collection* parent = nullptr; ///< The schema fills it in.

    /// The part of its path after the last `*`.
    std::string_view ownPath() const { return parent ? path.substr(parent->path.size() + 3) : path; }
    /// How many lists lie around it.
    std::size_t depth() const { return parent ? parent->depth() + 1 : 0; }
};

/// The shape of one rule set's presets.
class Schema {
public:
    struct Words {
        std::string_view mode;         ///< What files call the rule set: "duel".
        std::string_view title;        ///< In a sentence: "a duel".
        std::string_view introduction; ///< Of its part of the field reference, in Markdown.
    };

    /// The collections, outer before inner, must outlive it. Fields come in the order of files, and those of
    /// one group belong to one collection.
    Schema(Words words, std::vector<Collection*> collections, std::vector<Field> fields);
    Schema(const Schema&) = delete;
    Schema& operator=(const Schema&) = delete;

    std::string mode() const { return std::string(m_words.mode); }
    std::string title() const { return std::string(m_words.title); }
    std::string_view introduction() const { return m_words.introduction; }
    /// Whether a file that names no mode has this one.
    bool isDefault() const;

    std::span<const Field> fields() const { return m_fields; }
    /// By its path with stars. Null if there is none.
    const Field* field(std::string_view path) const;
    std::span<const Collection* const> collections() const { return m_collections; }

private:
    Words m_words;
    std::vector<const Collection*> m_collections;
    std::vector<Field> m_fields;
};

/// Of a path that holds no name: "hero" and "health" for "hero.health".
Names partsOf(std::string_view path);

/// One for each rule set, the default first. It is defined where the rule sets are registered.
std::span<const Schema* const> allSchemas();
/// Null if there is none.
const Schema* schemaOfMode(std::string_view mode);

} // namespace golem
