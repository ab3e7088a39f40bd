#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace golem {

/// The file's text as UTF-8, honouring a byte order mark. Throws BadInput naming the file.
std::string readTextFile(const QString& path, int limitMiB);

/// Replaces the file whole or not at all. Throws BadInput naming the file.
void writeTextFile(const QString& path, std::string_view text);

} // namespace golem
