#include "game/formats/exports/DerivedExports.h"
#include "game/formats/exports/Export.h"
#include "game/formats/exports/Identifiers.h"
#include "game/formats/exports/Outline.h"

#include <QString>

namespace golem {
namespace {

using namespace code;
using Type = Item::Type;

/// Godot 3 and 4 have no escape in common for characters past U+FFFF, and both read UTF-8.
std::string godotString(const std::string& text) {
    QString literal;
    for (const QChar letter : QString::fromStdString(text)) {
        if (letter == '"' || letter == '\\')
            literal += '\\';
        const bool visible = letter.isSurrogate() || letter == ' ' || (letter.isPrint() && !letter.isSpace());
        literal += visible ? QString(letter) : QString::asprintf("\\u%04x", unsigned(letter.unicode()));
    }
    return '"' + literal.toStdString() + '"';
}

std::string godotLiteralOf(const Item& item, const std::string& indent);

/// Dormant members are left out, and so are the ids of attacks, which are found by name.
std::string collection(const Item& item, const std::string& indent) {
    const bool byName = item.named;
    const std::string inner = indent + '\t';
    std::string text;
    for (const Item& part : item.items) {
        if (part.dormant || part.key == "id")
            continue;
        std::string entry;
        if (byName)
            entry = godotLiteralOf(part.items.front(), {}) + ": ";
        else if (item.type == Type::Record)
            entry = godotString(snakeCase(part.key)) + ": ";
        entry += godotLiteralOf(part, inner);
        text += item.isShort() ? (text.empty() ? "" : ", ") + entry : '\n' + inner + entry + ',';
    }
    if (!item.isShort() && !text.empty())
        text += '\n' + indent;
    return item.type == Type::Record || byName ? '{' + text + '}' : '[' + text + ']';
}

std::string godotLiteralOf(const Item& item, const std::string& indent) {
    switch (item.type) {
    case Type::Number:
        return decimalLiteral(item, "INF");
    case Type::Whole:
    case Type::Switch:
        return plainLiteral(item);
    case Type::Text:
    case Type::Choice:
        return std::holds_alternative<Null>(item.value) ? "null"
                                                        : godotString(std::get<std::string>(item.value));
    case Type::Time:
        return "{\"seconds\": " + decimalLiteral(item, "INF") +
               ", \"frames\": " + std::to_string(item.frames) + '}';
    case Type::Record:
    case Type::List:
        break;
    }
    return collection(item, indent);
}

} // namespace

std::string exportGodot(const Preset& preset) {
    std::string script;
    for (const std::string& line : banner())
        script += "# " + line + '\n';
    script += std::string("# For Godot 3 and 4: preload this script, then read ") +
              exportsOf(preset).godotExample() + ".windup.seconds and the like.\n";
    const Item root = outlineOf(preset);
    for (const Item& item : root.items)
        script += "\nconst " + shoutingCase(item.key) + " = " + godotLiteralOf(item, {}) + '\n';
    return script;
}

} // namespace golem
