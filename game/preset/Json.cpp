#include "game/preset/Json.h"

#include "game/preset/BadInput.h"
#include "game/preset/Value.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace golem {
namespace {

constexpr std::size_t deepestNesting = 32;
constexpr std::size_t mostKeys = 256;

/// A pass that builds nothing. The tree parser overflows the stack on deep input, takes quadratic time on
/// wide objects, and lets a repeated key win silently.
class Guard : public Json::json_sax_t {
public:
    explicit Guard(std::string_view text) : m_text(text) {}

    bool null() override { return item(); }
    bool boolean(bool) override { return item(); }
    bool number_integer(number_integer_t) override { return item(); }
    bool number_unsigned(number_unsigned_t) override { return item(); }
    bool number_float(number_float_t, const string_t&) override { return item(); }
    bool string(string_t&) override { return item(); }
    bool binary(binary_t&) override { return item(); }
    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& key) override {
        Level& level = m_levels.back();
        level.key = key;
        if (!level.keys.insert(key).second)
            throw BadInput(path(), "appears twice; keep one");
        if (level.keys.size() > mostKeys)
            throw BadInput("an object has more than the limit of " + std::to_string(mostKeys) + " keys");
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const Json::exception& error) override {
        const std::string_view before = m_text.substr(0, position > 0 ? position - 1 : 0);
        const std::size_t lineStart = before.rfind('\n') + 1;
        throw BadInput("line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
                           std::to_string(before.size() - lineStart + 1),
                       cause(before, error.what()));
    }

private:
    struct Level {
        std::set<std::string> keys;
        std::string key;
        std::size_t items = 0;
    };

    bool item() {
        if (!m_levels.empty())
            ++m_levels.back().items;
        return true;
    }

    bool enter() {
        if (m_levels.size() == deepestNesting)
            throw BadInput("nesting is deeper than the limit of " + std::to_string(deepestNesting));
        m_levels.emplace_back();
        return true;
    }

    bool leave() {
        m_levels.pop_back();
        return item();
    }

    std::string path() const {
        std::string path;
        for (const Level& level : m_levels)
            path +=
                (path.empty() ? "" : ".") + (level.keys.empty() ? std::to_string(level.items) : level.key);
        return path;
    }

    static std::string cause(std::string_view before, const std::string& libraryMessage) {
        const auto says = [&](const char* words) { return libraryMessage.find(words) != std::string::npos; };
        const std::size_t last = before.find_last_not_of(" \t\r\n");
        const bool afterComma = last != std::string_view::npos && before[last] == ',';
        if (says("unexpected '}'; expected string") || (afterComma && says("unexpected ']'")))
            return "a trailing comma stands before this closing bracket; remove it";
        if (says("unexpected number literal; expected string"))
            return "a number stands where a key should; write decimals with a point, as in 2.2";
        if (says("unexpected end of input") || says("empty input"))
            return last == std::string_view::npos ? "there is nothing to read" : "the text ends too early";
        if (says("invalid literal"))
            return "not valid JSON here; keys and text go in straight double quotes";
        if (says("number overflow"))
            return "this number is too large";
        const std::size_t dash = libraryMessage.find(" - ");
        const std::string detail = libraryMessage.substr(dash == std::string::npos ? 0 : dash + 3);
        return "not valid JSON (" + detail.substr(0, detail.find("; last read")) + ")";
    }

    std::string_view m_text;
    std::vector<Level> m_levels;
};

} // namespace

Json parseJson(std::string_view text) {
    constexpr bool strict = true;
    constexpr bool allowExceptions = true;
    constexpr bool ignoreComments = true;
    Guard guard(text);
    Json::sax_parse(text, &guard, Json::input_format_t::json, strict, ignoreComments);
    return Json::parse(text, nullptr, allowExceptions, ignoreComments);
}

Json jsonNumber(double number) {
    const bool whole = number == std::floor(number) && std::abs(number) < 1e15;
    return whole ? Json(std::int64_t(number)) : Json(number);
}

} // namespace golem
