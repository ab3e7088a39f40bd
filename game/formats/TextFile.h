#pragma once

#include <QString>

#include <functional>
#include <string>
#include <string_view>

namespace golem {

/// The file's text as UTF-8, honouring a byte order mark. Throws BadInput naming the file.
std::string readTextFile(const QString& path, int limitMiB);
/// The same, but it lets through the zero bytes that a power cut can leave.
std::string readDamagedTextFile(const QString& path, int limitMiB);

/// Replaces the file whole or not at all. Throws BadInput naming the file.
void writeTextFile(const QString& path, std::string_view text);

/// The same for text with Unix line ends, which gets the encoding and the line ends that the file has.
/// Returns the text as it will be read. Refuses to replace letters that could not be decoded.
std::string rewriteTextFile(const QString& path, std::string_view text, int limitMiB);
/// For a file that is appended to or read by Qt, which an editor may have saved with a byte order mark.
void convertToPlainUtf8(const QString& path, int limitMiB);

std::string withUnixLineEnds(std::string_view text);

/// Passes each line that is not blank, without its end. A BadInput from `read` gets the line's number.
void forEachLine(std::string_view text, const std::function<void(std::string_view)>& read);

} // namespace golem
