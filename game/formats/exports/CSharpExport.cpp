#include "game/formats/exports/Export.h"
#include "game/formats/exports/Identifiers.h"
#include "game/formats/exports/Outline.h"

#include <QString>

namespace golem {
namespace {

using namespace code;
using Type = Item::Type;

constexpr const char* timingType = R"(    [System.Serializable]
    public struct Timing
    {
        public float seconds;
        public int frames;

        public Timing(float seconds, int frames)
        {
            this.seconds = seconds;
            this.frames = frames;
        }
    }
)";

constexpr const char* csharpLookUp = R"(
        /// <summary>Null for None, and for the stored id of an attack that has gone.</summary>
        public Attack Get(AttackId id)
        {
            foreach (Attack attack in attacks)
                if (attack.id == id)
                    return attack;
            return null;
        }
)";

std::string csharpString(const std::string& text) {
    QString literal;
    for (const QChar letter : QString::fromStdString(text)) {
        if (letter == '"' || letter == '\\')
            literal += '\\';
        const unsigned code = letter.unicode();
        literal += code >= ' ' && code <= '~' ? QString(letter) : QString::asprintf("\\u%04x", code);
    }
    return '"' + literal.toStdString() + '"';
}

std::string csharpTypeOf(const Item& item) {
    switch (item.type) {
    case Type::Number:
        return "float";
    case Type::Whole:
        return "int";
    case Type::Switch:
        return "bool";
    case Type::Text:
        return "string";
    case Type::Time:
        return "Timing";
    case Type::List:
        return csharpTypeOf(*item.element) + "[]";
    default:
        return item.typeName;
    }
}

std::string csharpLiteralOf(const Item& item, const std::string& indent);

std::string initializer(const Item& item, const std::string& indent) {
    const std::string inner = indent + "    ";
    std::string parts;
    for (const Item& part : item.items) {
        const std::string entry = (part.key.empty() ? "" : part.key + " = ") + csharpLiteralOf(part, inner);
        parts += item.isShort() ? (parts.empty() ? " " : ", ") + entry
                                : inner + entry + (part.dormant ? ", // no effect here\n" : ",\n");
    }
    return "new " + csharpTypeOf(item) +
           (item.isShort() ? " {" + parts + " }" : '\n' + indent + "{\n" + parts + indent + '}');
}

std::string csharpLiteralOf(const Item& item, const std::string& indent) {
    const auto decimal = [&] { return decimalLiteral(item, "float.PositiveInfinity", "f"); };
    switch (item.type) {
    case Type::Number:
        return decimal();
    case Type::Whole:
    case Type::Switch:
        return plainLiteral(item);
    case Type::Text:
        return csharpString(std::get<std::string>(item.value));
    case Type::Choice:
        return item.typeName + '.' + item.enumerator();
    case Type::Time:
        return "new Timing(" + decimal() + ", " + std::to_string(item.frames) + ')';
    default:
        return initializer(item, indent);
    }
}

std::string enumeration(const Item& type) {
    std::string text = "    public enum " + type.typeName + "\n    {\n";
    if (type.choices->optional)
        text += "        None = -1,\n";
    for (const std::string& enumerator : type.choices->declarations())
        text += "        " + enumerator + ",\n";
    return text + "    }\n";
}

std::string classOf(const Item& type, const std::string& methods) {
    std::string text = "    [System.Serializable]\n    public partial class " + type.typeName + "\n    {\n";
    for (const Item& member : type.items) {
        if (!member.note.empty())
            text += "        /// <summary>" +
                    QString::fromStdString(member.note).toHtmlEscaped().toStdString() + "</summary>\n";
        text += "        public " + csharpTypeOf(member) + ' ' + member.key + ";\n";
    }
    return text + methods + "    }\n";
}

} // namespace

std::string exportCSharp(const Preset& preset) {
    const Item root = outlineOf(preset);
    const std::string methods = std::string(hasNamedEntries(preset) ? csharpLookUp : "") +
                                "\n        /// <summary>A new copy of the exported values.</summary>\n"
                                "        public static Encounter Create()\n        {\n            return " +
                                csharpLiteralOf(root, "            ") + ";\n        }\n";
    std::string source;
    for (const std::string& line : banner())
        source += "// " + line + '\n';
    source +=
        "// In a MonoBehaviour or ScriptableObject: public Encounter encounter = Encounter.Create();\n\n"
        "namespace GolemBreaker." +
        scopeName(preset.name()) + "\n{\n" + timingType;
    for (const Item* type : typesIn(root))
        source += '\n' + (type->choices ? enumeration(*type) : classOf(*type, type == &root ? methods : ""));
    return source + "}\n";
}

} // namespace golem
