#include "app/duel/looks/LookEdits.h"

#include "app/duel/looks/Guesses.h"
#include "game/duel/fields/Compile.h"
#include "game/duel/fields/CustomFields.h"
#include "game/formats/LinkedFiles.h"
#include "game/preset/FieldBuilder.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace golem {
namespace {

std::string titleFor(const QString& file) {
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    return QFileInfo(file)
        .completeBaseName()
        .replace(between, " ")
        .simplified()
        .toUpper()
        .left(40)
        .toStdString();
}

/// Another model's clip of the same name is another clip, and an unread one may have none of these.
void forgetTheLastModel(Preset& preset) {
    for (const Slot& slot : preset.allSlots())
        if (slot.field->look && slot.field->applies && slot.field->collection != &duel::hitList())
            preset.put(slot.path(), slot.standard());
}

} // namespace

Preset withModel(Preset preset, const QString& file, const art::Skeleton* skeleton) {
    const Value untitled = preset.schema().field("boss.title")->standard;
    const bool ownTitle = preset.at("boss.title") != untitled &&
                          !preset.is("boss.title", titleFor(linkedFile(preset, "boss.model")));
    const bool another = linkedFile(preset, "boss.model") != file;
    if (another) {
        forgetTheLastModel(preset);
        preset.set("boss.model", linkTo(preset, file));
    }
    if (!skeleton)
        return preset;
    if (!ownTitle)
        preset.put("boss.title", titleFor(file).empty() ? untitled : titleFor(file));
    const Character& character = skeleton->character();
    if (another) {
        Names spare = guessSpareParts(*skeleton);
        spare.resize(std::min(spare.size(), std::size_t(preset.schema().field("boss.hiddenParts")->maximum)));
        preset.put("boss.hiddenParts", spare);
        preset.put("boss.facing", guessFacing(*skeleton));
    }
    const ClipPlan plan(Looks::of(preset), *skeleton);
    for (std::size_t role = 0; role < rolePaths.size(); ++role)
        if (plan.roles[role] >= 0)
            preset.put(rolePaths[role], character.clips[plan.roles[role]].name);
    for (const auto& [attack, played] : plan.attacks)
        preset = withAttackClip(std::move(preset), attack, character, played);
    return preset;
}

Preset withAttackClip(Preset preset, const std::string& attack, const Character& character,
                      const AttackClip& played) {
    const double latest = preset.schema().field(attackPath("*", markPaths[0]))->maximum;
    preset.put(attackPath(attack, "clip"), character.clips[played.clip].name);
    for (std::size_t mark = 0; mark < markPaths.size(); ++mark)
        preset.put(attackPath(attack, markPaths[mark]), std::min(played.marks[mark], latest));
    return preset;
}

std::array<double, markPaths.size()> phaseLengths(const Preset& preset, const std::string& attack) {
    const duel::Tuning tuning = duel::compile(preset);
    const int index = fields::placeIn(tuning.attackNames, attack);
    const duel::AttackTuning& values = tuning.attacks[index];
    return {toSeconds(duel::windupTicks(tuning, index, 0, 1)), toSeconds(values.strike),
            toSeconds(std::max(values.recover, values.opening))};
}

QString playbackRate(const AttackClip& played, std::size_t part, double phaseLength) {
    if (played.lengthOf(part) <= 0)
        return QObject::tr("held still");
    return phaseLength <= 0 ? QObject::tr("skipped")
                            : QObject::tr("%1× speed")
                                  .arg(QLocale().toString(played.lengthOf(part) / phaseLength, 'f', 2));
}

Preset withTimingsFromClip(Preset preset, const std::string& attack, const AttackClip& played) {
    // The strike's field is of one volley, and the waits between volleys are not the clip's to change.
    const double waits = phaseLengths(preset, attack)[1] -
                         toSeconds(std::max(1, toTicks(preset.number(attackPath(attack, "strike")))));
    const std::array fields{"windup", "strike", "recover"};
    for (std::size_t part = 0; part < fields.size(); ++part) {
        const std::string path = attackPath(attack, fields[part]);
        const double whole = played.lengthOf(part);
        const double seconds = part == 1 && whole > waits ? whole - waits : whole;
        preset.set(path,
                   std::min(std::round(seconds * 1000) / 1000, preset.slotAt(path).value().field->maximum));
    }
    return preset;
}

} // namespace golem
