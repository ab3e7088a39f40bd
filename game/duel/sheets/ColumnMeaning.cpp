#include "game/duel/sheets/ColumnMeaning.h"

#include "game/duel/fields/DuelFields.h"
#include "game/duel/rules/Attack.h"
#include "game/preset/Spelling.h"

#include <QRegularExpression>
#include <algorithm>
#include <map>

namespace golem::sheet {
namespace {

struct UsualHeaders {
    const char* meaning;
    const char* spellings; ///< Squashed, between spaces, the surest first.
};

// clang-format off
constexpr UsualHeaders usualHeaders[] = {
    {moveColumn, "move attack movename attackname moveid attackid skill skillname ability abilityname action actionname "
                 "skillid abilityid actionid motion motionname technique name displayname pattern id key input command moves attacks"},
    {bossColumn, "boss bossname bossid enemy enemyname enemyid monster monstername monsterid character charactername "
                 "characterid char chara fighter owner ownerid creature actor npc encounter encounterid"},
    {phaseColumn, "phase phases healthphase phaseindex"},
    {"windup", "windup startup telegraph anticipation tell precast cast warmup prepare"},
    {"active", "active"},
    {"recover", "recover recovery endlag winddown backswing"},
    {"damage", "damage dmg"},
    {reachColumn, "reach range"},
    {"radius", "radius aoeradius telegraphradius"},
    {"arc", "arc arcangle cone coneangle hitangle"},
    {"weight", "weight chance probability prob selectionweight"},
    {"cooldown", "cooldown cd"},
    {"minRange", "minrange rangemin mindistance distancemin mindist minimumrange"},
    {"maxRange", "maxrange rangemax maxdistance distancemax maxdist maximumrange"},
    {followUpsColumn, "followups followup chainsinto chainsto chainto chain chains combosinto combointo combonext "
                      "nextattack nextmove nextattackid next"},
    {"opening", "opening punishwindow"},
    {ignoredColumn, "ignore"},
};

constexpr const char* vagueWords = "kind speed count height stun angle from at side when knockback look pose shape length "
                                   "width interval forward right spread every warning burst strike";

/// Words that a header may begin with, as in "attack.StartUp" or "base weight".
constexpr const char* fillerWords = "attack move skill ability base hit";
constexpr int rankOfFiller = 100;

/// Words that a header may end with, and the unit that each stands for.
constexpr std::pair<const char*, const char*> unitWords[] = {
    {"frames", "frames frame f fr frm"}, {"s", "s sec secs second seconds"}, {"ms", "ms msec millis millisecond milliseconds"},
    {"m", "m metre metres meter meters"}, {"cm", "cm"}, {"units", "units unit u"}, {"px", "px pixel pixels"},
    {"tiles", "tiles tile cells cell"}, {"degrees", "deg degree degrees"}, {"rad", "rad radians"}, {"HP", "hp"}, {"", "time duration ticks tick in at"},
};
// clang-format on

QStringList wordsIn(const char* list) {
    return QString(list).split(' ');
}

QStringList wordsOfHeader(QString header) {
    static const QRegularExpression hump(R"((?<=[\p{Ll}\d])(?=\p{Lu}))");
    static const QRegularExpression between(R"([^\p{L}\d]+)");
    return header.replace(hump, " ").toLower().split(between, Qt::SkipEmptyParts);
}

/// Nothing if the word is no unit. Empty if it only says that there is one, as "duration" does.
std::optional<QString> unitNamedBy(const QString& word) {
    static const std::map<QString, QString> units = [] {
        std::map<QString, QString> all;
        for (const auto& [unit, words] : unitWords)
            for (const QString& spelling : wordsIn(words))
                all[spelling] = unit;
        return all;
    }();
    const auto found = units.find(word);
    return found == units.end() ? std::nullopt : std::optional(found->second);
}

const QRegularExpression& ratePattern() {
    static const QRegularExpression rate(
        R"(@\s*([1-9]\d{0,2}(?:[.,]\d+)?)\s*(?:fps|hz)?|(?<![\d.,])([1-9]\d{0,2}(?:[.,]\d+)?)\s*(?:fps|hz))",
        QRegularExpression::CaseInsensitiveOption);
    return rate;
}

const QRegularExpression& compoundUnit() {
    static const QRegularExpression compound(R"([(\[]\s*(\S+/s|%|°)\s*[)\]])");
    return compound;
}

constexpr const char* attackFields = "attacks.*.";
constexpr const char* hitFields = "attacks.*.hits.*.";
constexpr const char* followUpFields = "attacks.*.followUps.*.";
constexpr const char* choiceFields = "stages.*.choices.*.";

const Field* fieldIn(const char* list, const std::string& name) {
    const Field* field = duel::schema().field(list + name);
    // A choice's attack is the row's own move.
    const bool isOwnMove = name == "attack" && list == std::string_view(choiceFields);
    return isOwnMove || name.starts_with("clip") ? nullptr : field;
}

/// The fields of one list's entries, such as "attacks.*.".
Names fieldsOf(const char* list) {
    Names names;
    for (const Field& field : duel::schema().fields())
        if (const std::string own(field.ownPath()); fieldIn(list, own) == &field)
            names.push_back(own);
    return names;
}

/// By the squashed header.
std::map<QString, ColumnMeaning> knownHeaders() {
    std::map<QString, ColumnMeaning> known;
    for (const auto& [meaning, spellings] : usualHeaders)
        for (int rank = 0; const QString& spelling : wordsIn(spellings))
            known.try_emplace(spelling, ColumnMeaning{.field = meaning, .rank = rank++});
    for (const std::string& meaning : meaningsOnOffer()) {
        const QString name = squashed(QString::fromStdString(meaning));
        known.try_emplace(name, ColumnMeaning{.field = meaning, .vague = wordsIn(vagueWords).contains(name)});
    }
    return known;
}

std::optional<ColumnMeaning> meaningOfWords(const QString& name) {
    static const std::map<QString, ColumnMeaning> known = knownHeaders();
    if (const auto found = known.find(name); found != known.end())
        return found->second;

    static const QRegularExpression numbered(R"(^(hit|followup)(\d{1,2})(.*)$)");
    const QRegularExpressionMatch parts = numbered.match(name);
    if (!parts.hasMatch())
        return {};
    const bool ofHit = parts.captured(1) == "hit";
    const QString rest = parts.captured(3).isEmpty() && !ofHit ? "attack" : parts.captured(3);
    const std::optional<ColumnMeaning> own = meaningOfWords(rest);
    const std::string field = rest == "chance" || rest == "attack" ? rest.toStdString()
                              : own                                ? own->field
                                                                   : "";
    if (ofHit && parts.captured(2).toInt() == 1 && Target::of(field).owner == Target::Owner::Hit)
        return ColumnMeaning{field};
    const std::string meaning =
        (ofHit ? "hit" : "followUp") + std::to_string(parts.captured(2).toInt()) + '.' + field;
    return Target::of(meaning).field ? std::optional(ColumnMeaning{meaning}) : std::nullopt;
}

/// Whether a header means the same with this unit or filler in it. "Attack time" names no move, "damage
/// ticks" are no damage, "hit chance" is no weight, and "attack speed" is not our speed.
bool keepsItsMeaning(const ColumnMeaning& meaning, const QString& word) {
    if (const std::optional<QString> unit = unitNamedBy(word)) {
        const bool ofTime = unit->isEmpty() || *unit == "frames";
        return word == "in" || word == "at" ||
               (ofTime ? unitOfMeaning(meaning.field) == Unit::Seconds : takesNumbers(meaning.field));
    }
    if (word == "hit")
        return !meaning.vague &&
               (meaning.field == reachColumn || Target::of(meaning.field).owner == Target::Owner::Hit);
    return !meaning.vague && meaning.field != bossColumn;
}

} // namespace

QString squashed(const QString& text) {
    static const QRegularExpression other(R"([^\p{L}\d]+)");
    return text.normalized(QString::NormalizationForm_C).toCaseFolded().remove(other);
}

ColumnMeaning meaningOfHeader(const QString& header) {
    constexpr qsizetype longestHeader = 80;
    constexpr qsizetype mostWords = 8;
    static const QStringList fillers = wordsIn(fillerWords);
    if (header.size() > longestHeader)
        return {};
    QStringList words = wordsOfHeader(QString(header).remove(ratePattern()).remove(compoundUnit()));
    QStringList lost;
    while (!words.isEmpty() && words.size() <= mostWords) {
        if (const std::optional<ColumnMeaning> meaning = meaningOfWords(words.join(""))) {
            const auto suits = [&](const QString& word) { return keepsItsMeaning(*meaning, word); };
            if (!std::ranges::all_of(lost, suits))
                return {};
            const ColumnMeaning written = unitInHeader(header);
            const bool hadFiller =
                std::ranges::any_of(lost, [](const QString& word) { return fillers.contains(word); });
            return {meaning->field, written.unit, written.frameRate,
                    meaning->rank + (hadFiller ? rankOfFiller : 0), meaning->vague};
        }
        // A unit comes last, or now and then first, as in "frames active".
        if (unitNamedBy(words.last()))
            lost << words.takeLast();
        else if (unitNamedBy(words.first()) || fillers.contains(words.first()))
            lost << words.takeFirst();
        else
            break;
    }
    // As in "Move name (EN)".
    const QString bare = squashed(header.section('(', 0, 0));
    const std::optional<ColumnMeaning> name = meaningOfWords(bare);
    return name && name->field == moveColumn ? *name : ColumnMeaning();
}

ColumnMeaning unitInHeader(const QString& header) {
    ColumnMeaning written{.unit = compoundUnit().match(header).captured(1), .frameRate = frameRateIn(header)};
    const QStringList words = wordsOfHeader(QString(header).remove(ratePattern()));
    for (auto word = words.rbegin(); word != words.rend() && words.size() > 1 && written.unit.isEmpty();
         ++word)
        written.unit = unitNamedBy(*word).value_or("");
    if (written.unit.isEmpty() && written.frameRate > 0)
        written.unit = "frames";
    return written;
}

bool isUnitWord(const QString& cell) {
    const QStringList words = wordsOfHeader(cell.left(longestName));
    return !words.isEmpty() &&
           std::ranges::all_of(words, [](const QString& word) { return unitNamedBy(word).has_value(); });
}

double frameRateIn(const QString& text) {
    const QRegularExpressionMatch rate = ratePattern().match(text);
    return QString(rate.captured(1) + rate.captured(2)).replace(',', '.').toDouble();
}

Target Target::of(const std::string& meaning) {
    static const QRegularExpression numbered(R"(^(hit|followUp)([1-9]\d?)\.(.+)$)");
    if (const QRegularExpressionMatch parts = numbered.match(QString::fromStdString(meaning));
        parts.hasMatch()) {
        const bool ofHit = parts.captured(1) == "hit";
        const int index = parts.captured(2).toInt() - 1;
        const Field* field = fieldIn(ofHit ? hitFields : followUpFields, parts.captured(3).toStdString());
        return field && index < (ofHit ? duel::maxHits : duel::maxFollowUps)
                   ? Target{ofHit ? Owner::Hit : Owner::FollowUp, index, field}
                   : Target();
    }
    for (const auto& [owner, list] :
         {std::pair(Owner::Hit, hitFields), {Owner::Attack, attackFields}, {Owner::Choice, choiceFields}})
        if (const Field* field = fieldIn(list, meaning); field && field->ownPath() == meaning)
            return {owner, 0, field};
    return {};
}

bool takesNumbers(const std::string& meaning) {
    const Field* field = Target::of(meaning).field;
    return field ? field->type == FieldType::Number || field->type == FieldType::Count
                 : meaning == reachColumn;
}

Unit unitOfMeaning(const std::string& meaning) {
    const Field* field = Target::of(meaning).field;
    return field ? field->unit : meaning == reachColumn ? Unit::Distance : Unit::None;
}

Names meaningsOnOffer() {
    Names all;
    for (const UsualHeaders& usual : usualHeaders)
        all.emplace_back(usual.meaning);
    for (const char* list : {attackFields, hitFields, choiceFields})
        for (const std::string& name : fieldsOf(list))
            if (std::ranges::count(all, name) == 0)
                all.push_back(name);
    return all;
}

} // namespace golem::sheet
