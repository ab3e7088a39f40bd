#include "game/duel/fields/CustomFields.h"

#include "game/duel/fields/Compiler.h"
#include "game/duel/fields/DuelFields.h"

#define HIT(member) TUNING(attackFields[i].given.hits[j].member)

namespace golem::duel {
namespace {

using namespace fields;
using enum Unit;

bool isCustomHit(const Preset& preset, const Slot& hit) {
    return preset.is(hit.ownerPath() + ".kind", "custom");
}

bool hitIs(const Preset& preset, const Slot& hit, const char* field,
           std::initializer_list<const char*> values) {
    return isCustomHit(preset, hit) && std::ranges::any_of(values, [&](const char* value) {
               return preset.is(hit.entry.pathOf(field), value);
           });
}

/// 0 if it holds none.
double numberOf(const Preset& preset, const std::string& path) {
    const auto* number = std::get_if<double>(preset.find(path));
    return number ? *number : 0;
}

bool hitHas(const Preset& preset, const Slot& hit, const char* field, const Value& value) {
    const Value* held = preset.find(hit.entry.pathOf(field));
    return isCustomHit(preset, hit) && held && *held == value;
}

bool canFly(const Preset& preset, const Slot& hit) {
    return hitIs(preset, hit, "from", {"floor", "hero"}) && !hitIs(preset, hit, "shape", {"ring"});
}

Objection objectionToStart(const Preset& preset, const std::string& attack, const Value& at) {
    const double strike = numberOf(preset, attack + ".strike");
    if (toTicks(std::get<double>(at)) <= toTicks(strike))
        return {};
    return "must be within the strike, which lasts " + numberText(strike) + " s, not " +
           numberText(std::get<double>(at));
}

/// At its own pace, or at any stage's.
int mostLiveAtOnce(const Preset& preset, const AttackTuning& attack) {
    int most = attack.mostLiveAtOnce();
    for (const std::string& stage : preset.keys("stages"))
        if (const double speed = numberOf(preset, "stages." + stage + ".speed"); speed > 1 && speed <= 10) {
            AttackTuning faster = attack;
            hasten(faster, speed);
            most = std::max(most, faster.mostLiveAtOnce());
        }
    return most;
}

/// It is raised on the first hit that takes the attack past the limit.
Objection objectionToCount(const Preset& preset, const Slot& slot, const Value& /*count*/) {
    AttackTuning attack{.laidOut = true};
    int copies = 0;
    for (std::size_t index = 0; index <= slot.entry.index; ++index) {
        const std::string hit = slot.entry.list() + '.' + std::to_string(index) + '.';
        const auto of = [&](const char* field, double most) {
            return std::clamp(numberOf(preset, hit + field), 0.0, most);
        };
        copies += attack.hits
                      .add({.at = toTicks(of("at", 60)),
                            .active = std::max(toTicks(of("active", 60)), 1),
                            .from = preset.is(hit + "from", "boss") ? Placement::Boss : Placement::Floor,
                            .copies = int(of("count", maxCopies)),
                            .interval = toTicks(of("interval", 60))})
                      .copies;
    }
    const int most = copies > maxLiveHazards ? mostLiveAtOnce(preset, attack) : 0;
    attack.hits.resize(attack.hits.size() - 1);
    if (most <= maxLiveHazards || mostLiveAtOnce(preset, attack) > maxLiveHazards)
        return {};
    return "makes " + std::to_string(most) + " hazards live at once, past the limit of " +
           std::to_string(maxLiveHazards);
}

Value usualArc(const Preset& preset, const Slot& hit) {
    return hitIs(preset, hit, "shape", {"ring"}) ? 360.0 : 120.0;
}

/// An arc that has its usual value takes the new shape's.
void suitShape(Preset& preset, const Slot& hit) {
    const std::string arc = hit.entry.pathOf("arc");
    if (hitIs(preset, hit, "shape", {"ring", "arc"}) &&
        (preset.number(arc) == 120 || preset.number(arc) == 360))
        preset.set(arc, usualArc(preset, hit));
}

// clang-format off
const When customKind{[](const Preset& p, const Slot& a) { return p.is(a.entry.pathOf("kind"), "custom"); }, "the kind is custom"};
const When advances{[](const Preset& p, const Slot& a) {
                        const Value* leaps = p.find(a.entry.pathOf("advance.leaps"));
                        return customKind.applies(p, a) && (numberOf(p, a.entry.pathOf("advance.distance")) != 0 || (leaps && *leaps == Value(true))); },
                    "the kind is custom, and the boss advances or leaps"};
const When roundHit{[](const Preset& p, const Slot& h) { return hitIs(p, h, "shape", {"arc", "disc"}); }, "the shape is arc or disc"};
const When angledHit{[](const Preset& p, const Slot& h) { return hitIs(p, h, "shape", {"arc", "ring"}); }, "the shape is arc or ring"};
const When boxHit{[](const Preset& p, const Slot& h) { return hitIs(p, h, "shape", {"box"}); }, "the shape is box"};
const When wideHit{[](const Preset& p, const Slot& h) { return hitIs(p, h, "shape", {"box", "ring"}); }, "the shape is box or ring"};
const When movingHit{[](const Preset& p, const Slot& h) { return canFly(p, h) || hitIs(p, h, "shape", {"ring"}); },
                     "the shape is ring, or from is not boss"};
const When projectile{[](const Preset& p, const Slot& h) { return canFly(p, h) && numberOf(p, h.entry.pathOf("speed")) > 0; },
                      "it has a speed, and is no ring"};
const When copiedHit{[](const Preset& p, const Slot& h) { return isCustomHit(p, h) && numberOf(p, h.entry.pathOf("count")) > 1; }, "count is above 1"};
const When lowHit{[](const Preset& p, const Slot& h) { return hitHas(p, h, "jumpAvoids", true); }, "jumpAvoids is true"};
// clang-format on

} // namespace

const When ofCustomHit{isCustomHit, "the kind is custom"};

Collection& hitList() {
    static Collection list{.path = "attacks.*.hits",
                           .noun = "hit",
                           .title = "Hit",
                           .least = 0,
                           .most = maxHits,
                           .exportNote = "The hits of a custom attack.",
                           .movable = true,
                           .openAtFirst = 1};
    return list;
}

Collection& followUpList() {
    static Collection list{.path = "attacks.*.followUps",
                           .noun = "follow-up",
                           .title = "Follow-up",
                           .least = 0,
                           .most = maxFollowUps,
                           .exportNote = "Tried in order as the strike ends.",
                           .movable = true};
    return list;
}

// clang-format off
Fields customAttackFields() { return {
    number("attacks.*.moveSpeed", "Walking speed", Speed, Null()).range(0, 100, 10).orNull("the boss's").when(customKind)
        .help("How fast the boss closes in until it locks on.").into(TUNING(attackFields[i].given.moveSpeed)),
    number("attacks.*.turnRate", "Turn rate", TurnRate, Null()).orNull("the boss's").when(customKind)
        .help("How fast the boss turns until it locks on. The attack is aimed where it then faces.").into(TUNING(attackFields[i].given.turnRate)),
    number("attacks.*.strikeTurnRate", "Turn in strike", TurnRate, 0.0).range(0, 3600, 360).when(customKind)
        .help("How fast its aim goes on following the hero during the strike, as a breath's or a long string's does.")
        .into(TUNING(attackFields[i].given.strikeTurnRate)),
    number("attacks.*.advance.distance", "Advance", Distance, 0.0).range(-100, 100, 15).when(customKind)
        .help("How far the boss moves along its aim during the strike. Below 0 it steps back. It stops at the arena's edge.")
        .into(TUNING(attackFields[i].given.advance.distance)),
    other("attacks.*.advance.leaps", "Leaps", FieldType::Switch, false).when(customKind)
        .help("On: it passes over the hero as it advances. Off: it shoves the hero aside.").into(TUNING(attackFields[i].given.advance.leaps)),
    number("attacks.*.advance.at", "Advances at", Seconds, 0.0).when(advances)
        .checkedBy([](const Preset& p, const Slot& a, const Value& at) { return objectionToStart(p, a.entry.path, at); })
        .help("From the start of the strike until it sets off.").into(TUNING(attackFields[i].given.advance.at)),
    number("attacks.*.advance.duration", "Advances for", Seconds, Null()).orNull("the strike").when(advances)
        .help("How long the advance takes. It ends with the strike at the latest.").into(TUNING(attackFields[i].given.advance.duration)),
    other("attacks.*.advance.stopsOnContact", "Stops at the hero", FieldType::Switch, false).when(advances)
        .help("Whether the advance ends as its body reaches the hero.").into(TUNING(attackFields[i].given.advance.stopsOnContact)),
}; }

Fields hitFields() { return {
    number("attacks.*.hits.*.at", "Live at", Seconds, 0.0).when(ofCustomHit)
        .checkedBy([](const Preset& p, const Slot& h, const Value& at) { return objectionToStart(p, h.ownerPath(), at); })
        .help("From the start of the strike until it can hurt. It must be within the strike.").into(HIT(at)),
    number("attacks.*.hits.*.active", "Live for", Seconds, 0.1).when(ofCustomHit)
        .help("How long it can hurt: one tick at least. It may outlive the strike, and the next attack too.").into(HIT(active)),
    number("attacks.*.hits.*.warning", "Warning", Seconds, Null()).orNull("all windup").when(ofCustomHit)
        .help("How long before it is live its telegraph is drawn. At 0 the pose alone warns.").into(HIT(warning)),
    number("attacks.*.hits.*.damage", "Damage", Health, 10.0).range(0, 1e6, 100).when(ofCustomHit)
        .help("The resolve that it costs the hero.").into(HIT(damage)),
    number("attacks.*.hits.*.every", "Hurts every", Seconds, Null()).range(0, 60, 2).orNull("once").when(ofCustomHit)
        .help("The time until it can hurt the hero again, for a zone or a breath.").into(HIT(every)),
    choice("attacks.*.hits.*.shape", "Shape", {"arc", "disc", "box", "ring"}).when(ofCustomHit).afterEdit(suitShape)
        .help("An arc is a slice of a disc, a box runs ahead from its start, and a ring grows from nothing.").into(HIT(form)),
    number("attacks.*.hits.*.radius", "Radius", Distance, 4.0).range(0, 100, 12).when(roundHit)
        .help("A hero this close to its centre is hit.").into(HIT(radius)),
    number("attacks.*.hits.*.arc", "Arc", Angle, 120.0).range(1, 360, 360).when(angledHit).standardIn(usualArc).standardInWords("120, or 360 for a ring")
        .help("The whole angle that it covers, centred on its aim.").into(HIT(arcDegrees)),
    number("attacks.*.hits.*.length", "Length", Distance, 6.0).range(0, 200, 20).when(boxHit)
        .help("How far ahead the box reaches.").into(HIT(length)),
    number("attacks.*.hits.*.width", "Width", Distance, 1.2).range(0, 100, 6).when(wideHit)
        .help("The full width of the box, or the thickness of the ring.").into(HIT(width)),
    choice("attacks.*.hits.*.from", "From", {"boss", "floor", "hero"}).when(ofCustomHit)
        .help("Boss: it moves and turns with the boss. Floor: it starts where the boss stands as it goes live. Hero: it starts where the hero stood as its warning began.")
        .into(HIT(from)),
    number("attacks.*.hits.*.forward", "Forward", Distance, 0.0).range(-100, 100, 12).when(ofCustomHit)
        .help("Its offset from there, along the attack's aim.").into(HIT(forward)),
    number("attacks.*.hits.*.right", "Right", Distance, 0.0).range(-100, 100, 12).when(ofCustomHit)
        .help("Its offset toward the boss's right.").into(HIT(right)),
    number("attacks.*.hits.*.angle", "Angle", Angle, 0.0).range(-360, 360, 180).when(ofCustomHit)
        .help("Turns its own aim to the right of the attack's.").into(HIT(angleDegrees)),
    number("attacks.*.hits.*.speed", "Speed", Speed, 0.0).range(0, 100, 30).when(movingHit)
        .help("A ring grows at this rate. Another shape flies along its aim, and ends when it hits or leaves the arena.").into(HIT(speed)),
    number("attacks.*.hits.*.homing", "Homing", TurnRate, 0.0).range(0, 3600, 180).when(projectile)
        .help("How fast it turns toward the hero.").into(HIT(homing)),
    number("attacks.*.hits.*.burst", "Burst", Distance, 0.0).range(0, 100, 8).when(projectile)
        .help("It also hurts within this radius of where it ends, if it has not hit already.").into(HIT(burst)),
    other("attacks.*.hits.*.count", "Copies", FieldType::Count, 1.0).range(1, maxCopies, maxCopies).when(ofCustomHit).checkedBy(objectionToCount)
        .help("Several make pulses, a marching line or a volley. An attack may have 64 hazards live at once.").into(HIT(copies)),
    number("attacks.*.hits.*.interval", "Each later by", Seconds, 0.0).range(0, 60, 1).when(copiedHit)
        .help("From one copy to the next.").into(HIT(interval)),
    number("attacks.*.hits.*.spacing", "Each further by", Distance, 0.0).range(-100, 100, 6).when(copiedHit)
        .help("How much further along its aim each copy starts.").into(HIT(spacing)),
    number("attacks.*.hits.*.fan", "Fan", Angle, 0.0).range(0, 360, 360).when(copiedHit)
        .help("The copies are spread over this angle, from left to right.").into(HIT(fanDegrees)),
    other("attacks.*.hits.*.rollAvoids", "A roll avoids it", FieldType::Switch, true).when(ofCustomHit)
        .help("Whether a dodge's invulnerability works against it.").into(HIT(rollAvoids)),
    other("attacks.*.hits.*.jumpAvoids", "A jump avoids it", FieldType::Switch, false).when(ofCustomHit)
        .help("Whether it is low enough to jump.").into(HIT(jumpAvoids)),
    number("attacks.*.hits.*.height", "Height", Distance, 0.45).range(0, 100, 3).when(lowHit)
        .help("A hero whose feet are higher than this clears it.").into(HIT(height)),
    other("attacks.*.hits.*.blockable", "A guard blocks it", FieldType::Switch, true).when(ofCustomHit)
        .help("Whether a held guard works against it.").into(HIT(blockable)),
    other("attacks.*.hits.*.parryable", "Can be parried", FieldType::Switch, false).when(ofCustomHit)
        .help("A guard raised just before it staggers the boss.").into(HIT(parryable)),
    number("attacks.*.hits.*.stun", "Stun", Seconds, 0.0).range(0, 60, 2).when(ofCustomHit)
        .help("How long a hero whom it hits can do nothing.").into(HIT(stun)),
    number("attacks.*.hits.*.knockback", "Knockback", Distance, 0.0).range(0, 100, 10).when(ofCustomHit)
        .help("How far it pushes the hero, over 0.15 s.").into(HIT(knockback)),
}; }

Fields followUpFields() { return {
    reference("attacks.*.followUps.*.attack", "Attack", attackList()).standardInWords("required")
        .help("It begins as the strike ends, in place of any opening, recovery and gap. A chain stops at eight attacks.")
        .into(TUNING(attackFields[i].given.followUps[j].attack)),
    number("attacks.*.followUps.*.chance", "Chance", Share, 1.0)
        .help("If it loses, the next follow-up is tried.").into(TUNING(attackFields[i].given.followUps[j].chance)),
    number("attacks.*.followUps.*.maxRange", "Within", Distance, Null()).range(0, 200, 20).orNull("any distance")
        .help("It is passed over if the hero is further away.").into(TUNING(attackFields[i].given.followUps[j].maxRange)),
}; }
// clang-format on

} // namespace golem::duel
