#include "game/formats/exports/Identifiers.h"

#include "game/core/Checksum.h"
#include "game/preset/BadInput.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace golem::code {
namespace {

QStringList wordsIn(const std::string& name) {
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression breaks("[^A-Za-z0-9]+|(?<=[a-z0-9])(?=[A-Z])");
    return QString::fromStdString(name)
        .normalized(QString::NormalizationForm_KD)
        .remove(accents)
        .replace("ß", "ss")
        .split(breaks, Qt::SkipEmptyParts);
}

} // namespace

std::string pascalCase(const std::string& name, const std::string& noun) {
    QString joined;
    for (const QString& word : wordsIn(name))
        joined += word.left(1).toUpper() + word.mid(1).toLower();
    if (joined.isEmpty())
        joined = QString::number(qChecksum(QByteArray::fromStdString(name)));
    constexpr int longest = 80; // Compilers limit a qualified name.
    return (joined.front().isDigit() ? noun : "") + joined.left(longest).toStdString();
}

std::string snakeCase(const std::string& identifier) {
    return wordsIn(identifier).join('_').toLower().toStdString();
}

std::string shoutingCase(const std::string& identifier) {
    return wordsIn(identifier).join('_').toUpper().toStdString();
}

Names enumerators(const Names& names) {
    Names identifiers;
    std::set<std::string> taken{"None"};
    for (const std::string& name : names) {
        const std::string wanted = pascalCase(name, "Attack");
        std::string identifier = wanted;
        // Nothing else has an underscore, so a later name cannot want this one.
        for (int number = 2; !taken.insert(identifier).second; ++number)
            identifier = wanted + '_' + std::to_string(number);
        identifiers.push_back(identifier);
    }
    return identifiers;
}

std::vector<int> attackIds(const Names& names) {
    // No id is small, so none is mistaken for a place in a list.
    constexpr std::uint32_t lowest = 1U << 30;
    std::vector<int> ids;
    for (const std::string& name : names) {
        const int id = int(lowest + fnv1a(name) % lowest);
        if (const auto same = std::ranges::find(ids, id); same != ids.end())
            throw BadInput("the attacks " + inQuotes(names[same - ids.begin()]) + " and " + inQuotes(name) +
                           " happen to give the same AttackId; rename one");
        ids.push_back(id);
    }
    return ids;
}

std::string scopeName(const std::string& presetName) {
    return pascalCase(presetName, "Golem") + "Boss";
}

} // namespace golem::code
