#include "game/duel/sheets/ColumnMeaning.h"

#include "game/duel/fields/DuelFields.h"
#include "game/duel/rules/Attack.h"

#include <QRegularExpression>

namespace golem::sheet {
namespace {

struct UsualHeaders {
    const char* meaning;
    const char* spellings; ///< Squashed, between spaces, the surest first.
};

// clang-format off
constexpr UsualHeaders usualHeaders[] = {
    {moveColumn, "move attack movename attackname moveid attackid skill skillname ability abilityname action actionname "
                 "skillid abilityid actionid motion motionname technique name displayname id key input command moves attacks"},
    {bossColumn, "boss bossname bossid enemy enemyname enemyid monster monstername monsterid character charactername "
                 "characterid char chara fighter owner ownerid creature actor npc encounter encounterid"},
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
constexpr int doubtOfFiller = 100;

/// Words that a header may end with, and the unit that each stands for.
constexpr std::pair<const char*, const char*> unitWords[] = {
    {"frames", "frames frame f fr frm"}, {"s", "s sec secs second seconds"}, {"ms", "ms msec millis millisecond milliseconds"},
    {"m", "m metre metres meter meters"}, {"cm", "cm"}, {"units", "units unit u"}, {"px", "px pixel pixels"},
    {"tiles", "tiles tile cells cell"}, {"degrees", "deg degree degrees"}, {"rad", "rad radians"}, {"HP", "hp"}, {"", "time duration"},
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

const char* unitNamedBy(const QString& word) {
    for (const auto& [unit, words] : unitWords)
        if (wordsIn(words).contains(word))
            return unit;
    return nullptr;
}

const Field* fieldIn(const char* list, const std::string& name) {
    const Field* field = duel::schema().field(list + name);
    return field && field->type != FieldType::Reference && !name.starts_with("clip") ? field : nullptr;
}

/// The fields of one list's entries, such as "attacks.*.".
Names fieldsOf(const char* list) {
    Names names;
    for (const Field& field : duel::schema().fields())
        if (const std::string own(field.ownPath()); fieldIn(list, own) == &field)
            names.push_back(own);
    return names;
}

constexpr const char* attackFields = "attacks.*.";
constexpr const char* hitFields = "attacks.*.hits.*.";
constexpr const char* followUpFields = "attacks.*.followUps.*.";
constexpr const char* choiceFields = "stages.*.choices.*.";

std::optional<ColumnMeaning> meaningOfWords(const QString& name) {
    for (const auto& [meaning, spellings] : usualHeaders)
        if (const qsizetype place = wordsIn(spellings).indexOf(name); place >= 0)
            return ColumnMeaning{.field = meaning, .doubt = int(place)};
    static const Names onOffer = meaningsOnOffer();
    for (const std::string& meaning : onOffer)
        if (squashed(QString::fromStdString(meaning)) == name)
            return ColumnMeaning{.field = meaning,
                                 .doubt = wordsIn(vagueWords).contains(name) ? vagueHeader : 0};

    static const QRegularExpression numbered(R"(^(hit|followup)(\d{1,2})(.+)$)");
    const QRegularExpressionMatch parts = numbered.match(name);
    if (!parts.hasMatch())
        return {};
    const bool ofHit = parts.captured(1) == "hit";
    const std::optional<ColumnMeaning> own = meaningOfWords(parts.captured(3));
    const std::string field = parts.captured(3) == "chance" ? "chance" : own ? own->field : "";
    if (ofHit && parts.captured(2).toInt() == 1 && Target::of(field).owner == Target::Owner::Hit)
        return ColumnMeaning{field};
    const std::string meaning =
        (ofHit ? "hit" : "followUp") + std::to_string(parts.captured(2).toInt()) + '.' + field;
    return Target::of(meaning).field ? std::optional(ColumnMeaning{meaning}) : std::nullopt;
}

} // namespace

QString squashed(const QString& text) {
    static const QRegularExpression other(R"([^\p{L}\d]+)");
    return text.normalized(QString::NormalizationForm_C).toCaseFolded().remove(other);
}

ColumnMeaning meaningOfHeader(const QString& header) {
    constexpr qsizetype longestHeader = 80;
    static const QRegularExpression rate(R"(@\s*([1-9]\d{0,2})\s*(?:fps|hz)?|([1-9]\d{0,2})\s*(?:fps|hz))",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression compound(R"([(\[]\s*(\S+/s|%|°)\s*[)\]])");
    if (header.size() > longestHeader)
        return {};
    const QRegularExpressionMatch perSecond = rate.match(header);
    QString unit = perSecond.hasMatch() ? "frames" : compound.match(header).captured(1);
    QStringList words = wordsOfHeader(QString(header).remove(rate).remove(compound));
    bool hadFiller = false;
    while (!words.isEmpty()) {
        if (std::optional<ColumnMeaning> meaning = meaningOfWords(words.join(""))) {
            if (hadFiller && (meaning->field == bossColumn || meaning->doubt == vagueHeader))
                break;
            meaning->doubt += hadFiller ? doubtOfFiller : 0;
            meaning->unit = unit;
            meaning->frameRate = (perSecond.captured(1) + perSecond.captured(2)).toDouble();
            return *meaning;
        }
        // A unit comes last, or now and then first, as in "frames active".
        const char* last = words.last() == "in" || words.last() == "at" ? "" : unitNamedBy(words.last());
        const char* named = last ? last : unitNamedBy(words.first());
        if (!named && !wordsIn(fillerWords).contains(words.first()))
            break;
        hadFiller = hadFiller || !named;
        words.removeAt(last ? words.size() - 1 : 0);
        unit = unit.isEmpty() ? named : unit;
    }
    return {};
}

ColumnMeaning unitInHeader(const QString& header) {
    // What follows its first word may be all unit. Failing that, its last word may be.
    static const QRegularExpression firstWord(R"(^\W*\p{L}\p{Ll}*)");
    ColumnMeaning found = meaningOfHeader(QString(header).replace(firstWord, "windup "));
    const QStringList words = wordsOfHeader(header);
    if (const char* unit = words.size() > 1 ? unitNamedBy(words.last()) : nullptr;
        unit && found.unit.isEmpty())
        found.unit = unit;
    return {.unit = found.unit, .frameRate = found.frameRate};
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
