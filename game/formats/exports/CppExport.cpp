#include "game/formats/exports/Export.h"
#include "game/formats/exports/Identifiers.h"
#include "game/formats/exports/Outline.h"

#include <QString>

namespace golem {
namespace {

using namespace code;
using Type = Item::Type;

constexpr const char* includes = "#include <cstddef>\n#include <limits>\n#include <string_view>\n";

constexpr const char* basicTypes = R"(
struct Timing {
    double seconds;
    int frames;
};

template <typename Element>
struct List {
    const Element* elements;
    std::size_t count;

    constexpr const Element* begin() const { return elements; }
    constexpr const Element* end() const { return elements + count; }
    constexpr std::size_t size() const { return count; }
    constexpr const Element& operator[](std::size_t index) const { return elements[index]; }
};
)";

constexpr const char* cppLookUp = R"(
/// Null for kNone, and for the stored id of an attack that has gone.
constexpr const Attack* find_attack(AttackId id) {
    for (const Attack& each : encounter.attacks)
        if (each.id == id)
            return &each;
    return nullptr;
}

constexpr const Attack& attack(AttackId id) {
    return *find_attack(id);
}
)";

/// Escaped bytes are UTF-8 whatever a compiler takes the source to be. "?" could begin a trigraph.
std::string cppString(const std::string& text) {
    std::string literal;
    for (const char byte : text) {
        if (byte == '"' || byte == '\\' || byte == '?')
            literal += '\\';
        const unsigned code = static_cast<unsigned char>(byte);
        literal += code >= ' ' && code <= '~' ? std::string(1, byte)
                                              : QString::asprintf("\\%03o", code).toStdString();
    }
    return '"' + literal + '"';
}

std::string cppTypeOf(const Item& item) {
    switch (item.type) {
    case Type::Number:
        return "double";
    case Type::Whole:
        return "int";
    case Type::Switch:
        return "bool";
    case Type::Text:
        return "std::string_view";
    case Type::Time:
        return "Timing";
    case Type::List:
        return "List<" + cppTypeOf(*item.element) + '>';
    default:
        return item.typeName;
    }
}

/// The "k" keeps an enumerator clear of keywords and of any platform's macros.
std::string declarationOf(const Item& type) {
    std::string text = (type.choices ? "enum class " : "struct ") + type.typeName + " {\n";
    if (type.choices) {
        text += type.choices->optional ? "    kNone = -1,\n" : "";
        for (const std::string& enumerator : type.choices->declarations())
            text += "    k" + enumerator + ",\n";
    }
    for (const Item& member : type.items)
        text += (member.note.empty() ? "" : "    /// " + member.note + '\n') + "    " + cppTypeOf(member) +
                ' ' + member.key + ";\n";
    return text + "};\n";
}

/// A list's elements need an array of their own, defined before it.
class Definitions {
public:
    const std::string& arrays() const { return m_arrays; }

    std::string cppLiteralOf(const Item& item, const std::string& name, const std::string& indent) {
        const auto decimal = [&] { return decimalLiteral(item, "std::numeric_limits<double>::infinity()"); };
        switch (item.type) {
        case Type::Number:
            return decimal();
        case Type::Whole:
        case Type::Switch:
            return plainLiteral(item);
        case Type::Text:
            return cppString(std::get<std::string>(item.value));
        case Type::Choice:
            return item.typeName + "::k" + item.enumerator();
        case Type::Time:
            return '{' + decimal() + ", " + std::to_string(item.frames) + '}';
        case Type::Record:
            return braced(item, name, indent);
        case Type::List:
            break;
        }
        if (item.items.empty())
            return "{nullptr, 0}";
        const std::string elements = braced(item, name, {});
        m_arrays +=
            "inline constexpr " + cppTypeOf(*item.element) + ' ' + name + "[] = " + elements + ";\n\n";
        return "{lists::" + name + ", " + std::to_string(item.items.size()) + '}';
    }

private:
    std::string braced(const Item& item, const std::string& name, const std::string& indent) {
        const std::string inner = indent + "    ";
        std::string parts;
        for (std::size_t index = 0; index < item.items.size(); ++index) {
            const Item& part = item.items[index];
            const std::string place = part.key.empty() ? std::to_string(index) : part.key;
            const std::string value = cppLiteralOf(part, name.empty() ? place : name + '_' + place, inner);
            if (item.isShort())
                parts += (index == 0 ? "" : ", ") + value;
            else
                parts += inner + (part.key.empty() ? "" : "/* " + part.key + " */ ") + value +
                         (part.dormant ? ", // no effect here\n" : ",\n");
        }
        return item.isShort() ? '{' + parts + '}' : "{\n" + parts + indent + '}';
    }

    std::string m_arrays;
};

} // namespace

std::string exportCpp(const Preset& preset) {
    const Item root = outlineOf(preset);
    const std::string name = scopeName(preset.name());
    const std::string scope = "golem_breaker::" + snakeCase(name);
    const std::string guard = "GOLEM_BREAKER_" + shoutingCase(name) + "_H";
    std::string header;
    for (const std::string& line : banner())
        header += "// " + line + '\n';
    header += "// For C++17 and later. Read `encounter`" +
              std::string(hasNamedEntries(preset) ? " and `attack(id)`, which are" : ", which is") +
              " at the end.\n\n#ifndef " + guard + "\n#define " + guard + "\n\n" + includes + "\nnamespace " +
              scope + " {\n" + basicTypes;
    for (const Item* type : typesIn(root))
        header += '\n' + declarationOf(*type);
    Definitions definitions;
    const std::string encounter = definitions.cppLiteralOf(root, {}, {});
    return header + "\nnamespace lists {\n\n" + definitions.arrays() +
           "} // namespace lists\n\ninline constexpr Encounter encounter = " + encounter + ";\n" +
           (hasNamedEntries(preset) ? cppLookUp : "") + "\n} // namespace " + scope + "\n\n#endif\n";
}

} // namespace golem
