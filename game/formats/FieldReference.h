#pragma once

#include <string>

namespace golem {

/// The field table as Markdown: the text of docs/fields.md.
std::string fieldReference();

} // namespace golem
