#include "game/preset/Schema.h"

#include <algorithm>

namespace golem {
namespace {

const Collection* innermostAround(std::string_view path, std::span<const Collection* const> collections) {
    const std::size_t star = path.rfind('*');
    return star == path.npos ? nullptr
                             : *std::ranges::find(collections, path.substr(0, star - 1), &Collection::path);
}

} // namespace

Schema::Schema(Words words, std::vector<Collection*> collections, std::vector<Field> fields)
    : m_words(words), m_collections(collections.begin(), collections.end()), m_fields(std::move(fields)) {
    for (Collection* collection : collections)
        collection->parent = innermostAround(collection->path, m_collections);
    for (Field& field : m_fields)
        field.collection = innermostAround(field.path, m_collections);
}

bool Schema::isDefault() const {
    return this == allSchemas().front();
}

const Field* Schema::field(std::string_view path) const {
    const auto found = std::ranges::find(m_fields, path, &Field::path);
    return found == m_fields.end() ? nullptr : &*found;
}

Names partsOf(std::string_view path) {
    Names parts;
    while (!path.empty()) {
        parts.emplace_back(path.substr(0, path.find('.')));
        path.remove_prefix(std::min(path.size(), parts.back().size() + 1));
    }
    return parts;
}

const Schema* schemaOfMode(std::string_view mode) {
    const auto found = std::ranges::find(allSchemas(), mode, &Schema::mode);
    return found == allSchemas().end() ? nullptr : *found;
}

} // namespace golem
