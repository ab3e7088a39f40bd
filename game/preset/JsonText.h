#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace golem {

/// A JSON value that keeps its comments, spacing and spelling, so that it can be edited and printed as typed.
struct JsonText {
    struct Member;

    char bracket = 0;    ///< '{', '[', or 0 for any other value.
    std::string scalar;  ///< Such a value, as typed.
    std::string opening; ///< The comment that ends the line of the opening bracket.
    std::vector<Member> members;
    std::string closing; ///< The blanks and comments before the closing bracket.
    std::string indentStep = "  ";

    /// `text` must be one valid JSON value. What stands before and after it goes into the Member.
    static Member parse(std::string_view text);
    std::string print() const;

    /// In an object. Null if it has no such key.
    Member* find(std::string_view key);
    /// Adds a member at the end, or at `place`, laid out like its neighbours. A list takes no `key`.
    JsonText& insert(const std::string& key, JsonText value, std::size_t place = std::string::npos);
    /// Replaces the members with some of them, in any order. Each keeps its comments.
    void rearrange(std::vector<Member> kept);
};

struct JsonText::Member {
    std::string before;   ///< The blanks and comments since the line of the member before.
    std::string key;      ///< Decoded.
    std::string typedKey; ///< With its quotes. Empty in a list.
    std::string colon;    ///< With what stands around it.
    JsonText value;
    std::string beforeComma;
    std::string after; ///< The comment that ends its line.

    void rename(const std::string& name);
    /// Every comment in and around it.
    std::vector<std::string> comments() const;
    /// Adds one above it.
    void addComment(const std::string& comment);
    /// As parse() read it.
    std::string print() const { return before + value.print() + after; }
};

} // namespace golem
