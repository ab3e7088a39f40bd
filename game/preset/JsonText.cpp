#include "game/preset/JsonText.h"

#include "game/preset/Json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace golem {
namespace {

using Member = JsonText::Member;
constexpr std::size_t npos = std::string_view::npos;

/// Of the comment that `text` begins with; 0 if it begins with none.
std::size_t commentLength(std::string_view text) {
    if (text.starts_with("//"))
        return std::min(text.find('\n'), text.size());
    return text.starts_with("/*") ? text.find("*/", 2) + 2 : 0;
}

/// Of the blanks and comments that `text` begins with.
std::size_t blankLength(std::string_view text, std::string_view blanks = " \t\n") {
    std::size_t length = 0;
    while (true) {
        length = std::min(text.find_first_not_of(blanks, length), text.size());
        const std::size_t comment = commentLength(text.substr(length));
        if (comment == 0)
            return length;
        length += comment;
    }
}

void collectComments(std::string_view blank, std::vector<std::string>& comments) {
    for (std::size_t at = blank.find('/'); at != npos; at = blank.find('/', at))
        at += comments.emplace_back(blank.substr(at, commentLength(blank.substr(at)))).size();
}

bool hasComment(const std::string& blank) {
    return blank.find('/') != npos;
}

/// Whether what came next on the same line would be part of a comment.
bool endsInLineComment(const std::string& blank) {
    std::vector<std::string> comments;
    collectComments(blank, comments);
    return !comments.empty() && comments.back().starts_with("//") && blank.ends_with(comments.back());
}

/// The line break and the indentation that `blank` ends with. Empty if it breaks no line.
std::string lineStartOf(const std::string& blank) {
    const std::size_t lineEnd = blank.rfind('\n');
    return lineEnd == npos ? ""
                           : blank.substr(lineEnd, blank.find_first_not_of(" \t", lineEnd + 1) - lineEnd);
}

class Parser {
public:
    explicit Parser(std::string_view text) : m_rest(text) {}

    /// The JSON parser skips one.
    std::string byteOrderMark() { return take(m_rest.starts_with("\xEF\xBB\xBF") ? 3 : 0); }
    std::string blank() { return take(blankLength(m_rest)); }

    JsonText value() {
        if (m_rest.front() != '{' && m_rest.front() != '[')
            return {.scalar = scalar()};
        JsonText container{.bracket = take(1).front()};
        container.opening = commentBefore("\n");
        std::string pending = blank();
        if (m_indentStep.empty() && lineStartOf(pending).size() > 1)
            m_indentStep = lineStartOf(pending).substr(1);
        if (!m_indentStep.empty())
            container.indentStep = m_indentStep;
        while (m_rest.front() != '}' && m_rest.front() != ']') {
            Member& member = container.members.emplace_back(Member{.before = pending});
            if (container.bracket == '{')
                readKey(member);
            member.value = value();
            if (m_rest[blankLength(m_rest)] == ',') {
                member.beforeComma = blank();
                take(1);
            }
            // A comment belongs to the member on its left, unless another follows on the same line.
            member.after = commentBefore("\n}]");
            pending = blank();
        }
        take(1);
        container.closing = pending;
        return container;
    }

private:
    std::string take(std::size_t length) {
        std::string taken(m_rest.substr(0, length));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    /// The comments on the rest of this line, if one of `ends` comes right after them.
    std::string commentBefore(std::string_view ends) {
        const std::size_t length = blankLength(m_rest, " \t");
        const bool found =
            hasComment(std::string(m_rest.substr(0, length))) && ends.find(m_rest[length]) != npos;
        return take(found ? length : 0);
    }

    std::string scalar() {
        if (m_rest.front() != '"')
            return take(m_rest.find_first_of(" \t\n,]}/"));
        std::size_t end = 1;
        while (m_rest[end] != '"')
            end += m_rest[end] == '\\' ? 2 : 1;
        return take(end + 1);
    }

    void readKey(Member& member) {
        member.typedKey = scalar();
        member.key = Json::parse(member.typedKey).get<std::string>();
        member.colon = blank();
        member.colon += take(1);
        member.colon += blank();
    }

    std::string_view m_rest;
    std::string m_indentStep; ///< That of the first indented line.
};

/// What stands before a member that is not the first, without its comments.
std::string separatorIn(const JsonText& container) {
    if (container.members.empty())
        return lineStartOf(container.closing).empty() ? " "
                                                      : lineStartOf(container.closing) + container.indentStep;
    const std::string& last = container.members.back().before;
    if (!lineStartOf(last).empty())
        return lineStartOf(last);
    return container.members.size() > 1 && last.empty() ? "" : " ";
}

} // namespace

Member JsonText::parse(std::string_view text) {
    Parser parser(text);
    Member whole{.before = parser.byteOrderMark()};
    whole.before += parser.blank();
    whole.value = parser.value();
    whole.after = parser.blank();
    return whole;
}

std::string JsonText::print() const {
    if (bracket == 0)
        return scalar;
    std::string text = bracket + opening;
    if (endsInLineComment(opening) && !(members.empty() ? closing : members.front().before).starts_with('\n'))
        text += '\n';
    for (const Member& member : members) {
        const bool last = &member == &members.back();
        text += member.before + member.typedKey + member.colon + member.value.print() + member.beforeComma +
                (last ? "" : ",") + member.after;
        if (endsInLineComment(member.after) && !(last ? closing : (&member + 1)->before).starts_with('\n'))
            text += '\n';
    }
    return text + closing + (bracket == '{' ? '}' : ']');
}

Member* JsonText::find(std::string_view key) {
    const auto found = std::ranges::find(members, key, &Member::key);
    return found == members.end() ? nullptr : &*found;
}

JsonText& JsonText::insert(const std::string& key, JsonText value, std::size_t place) {
    Member member{.before = separatorIn(*this), .value = std::move(value)};
    member.value.indentStep = indentStep;
    const bool ownLine = member.before.starts_with('\n');
    if (bracket == '{') {
        member.rename(key);
        member.colon = members.empty() || hasComment(members.back().colon) ? ": " : members.back().colon;
    }
    // An empty container is about to be filled, and takes a line for each member if its parent does.
    if (ownLine && member.value.bracket != 0 && member.value.members.empty())
        member.value.closing = member.before;
    if (members.empty() && !ownLine)
        member.before = hasComment(closing) ? " " : closing;
    place = std::min(place, members.size());
    if (place == 0 && !members.empty() && !ownLine && !hasComment(members.front().before))
        std::swap(member.before, members.front().before);
    return members.insert(members.begin() + std::ptrdiff_t(place), std::move(member))->value;
}

void JsonText::rearrange(std::vector<Member> kept) {
    const std::string separator = separatorIn(*this);
    // Plain spacing belongs to the place, and not to the member.
    for (std::size_t place = 0; place < kept.size(); ++place)
        if (!hasComment(kept[place].before))
            kept[place].before = !hasComment(members[place].before) ? members[place].before
                                 : lineStartOf(members[place].before).empty()
                                     ? separator
                                     : lineStartOf(members[place].before);
    members = std::move(kept);
}

void Member::rename(const std::string& name) {
    if (name != key || typedKey.empty())
        typedKey = Json(name).dump();
    key = name;
}

std::vector<std::string> Member::comments() const {
    std::vector<std::string> all;
    collectComments(before, all);
    collectComments(colon, all);
    collectComments(value.opening, all);
    for (const Member& member : value.members)
        std::ranges::move(member.comments(), std::back_inserter(all));
    for (const std::string* blank : {&value.closing, &beforeComma, &after})
        collectComments(*blank, all);
    return all;
}

void Member::addComment(const std::string& comment) {
    const std::string lineStart = lineStartOf(before);
    before += comment + (lineStart.empty() ? "\n" : lineStart);
}

} // namespace golem
