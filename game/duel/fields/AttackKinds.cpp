#include "game/duel/fields/AttackKinds.h"

namespace golem::duel {
namespace {

/// What every kind takes from its fields.
Hit plainHit(const AttackFields& fields) {
    return {.active = std::max(fields.strike, 1), // A strike is never skipped.
            .radius = fields.radius,
            .arcDegrees = fields.kind == AttackKind::Sweep ? fields.arcDegrees : 360,
            .width = fields.width,
            .unfairHitScale = fields.unfairHitScale,
            .speed = fields.speed,
            .spread = fields.spread,
            .spots = fields.rocks,
            .lockOn = fields.lockOn,
            .tracks = fields.tracks,
            .rollAvoids = fields.rollAvoids,
            .jumpAvoids = fields.jumpAvoids,
            .spreading = fields.shockwave,
            .height = fields.height,
            .damage = fields.damage};
}

void shapeAs(AttackKind kind, AttackTuning& attack, Hit& hit) {
    const auto become = [&](Form form, Look look, Pose pose) {
        hit.form = form;
        hit.look = look;
        attack.pose = pose;
    };
    switch (kind) {
    case AttackKind::Slam:
        become(Form::Disc, Look::Shockwave, Pose::Overhead);
        hit.judgedAtEnd = attack.opens = attack.walks = true;
        attack.turnsToAim = false;
        break;
    case AttackKind::Wave:
        become(Form::Ring, Look::GroundWave, Pose::Pound);
        hit.travel = Travel::Outward;
        hit.from = Placement::Floor;
        hit.jumpAvoids = attack.walks = true;
        break;
    case AttackKind::Beam:
        become(Form::Box, Look::Ray, Pose::Aim);
        break;
    case AttackKind::Rocks:
        become(Form::Disc, Look::FallingRocks, Pose::Hurl);
        hit.from = Placement::Scattered;
        hit.judgedAtEnd = true;
        break;
    case AttackKind::Sweep:
        become(Form::Arc, Look::SwungArm, Pose::Swing);
        hit.tracks = attack.walks = true;
        break;
    case AttackKind::Charge:
        become(Form::Box, Look::Stampede, Pose::Run);
        hit.travel = Travel::WithBoss;
        break;
    case AttackKind::Custom:
        break;
    }
}

Look usualLook(const Hit& hit) {
    if (hit.travel == Travel::Ahead || hit.every != unset)
        return Look::Fire;
    return hit.from == Placement::Boss && (hit.form == Form::Arc || hit.form == Form::Box) ? Look::Blade
                                                                                           : Look::Stone;
}

Pose usualPose(const AttackTuning& attack) {
    const Hit& hit = attack.firstHit();
    if (attack.advance.leaps)
        return Pose::Leap;
    if (attack.hits.empty())
        return attack.advance.distance == 0 ? Pose::Roar : Pose::Run;
    if (hit.travel == Travel::Ahead || hit.from == Placement::Hero)
        return Pose::Cast;
    if (hit.form == Form::Box)
        return Pose::Thrust;
    if (hit.form == Form::Arc)
        return hit.arcDegrees > 270 ? Pose::Spin : Pose::Swing;
    return hit.form == Form::Ring || hit.copies > 1 ? Pose::Stomp : Pose::Overhead;
}

void completeCustom(AttackTuning& attack, Tick strike) {
    attack.laidOut = attack.walks = true;
    attack.strike = std::max(strike, 1);
    for (Hit& hit : attack.hits) {
        hit.active = std::max(hit.active, 1);
        hit.travel = hit.form == Form::Ring ? Travel::Outward : hit.speed > 0 ? Travel::Ahead : Travel::None;
        if (hit.travel != Travel::Ahead)
            hit.homing = hit.burst = 0;
        hit.lockOn = attack.lockOn;
        hit.look = usualLook(hit);
    }
    attack.pose = usualPose(attack);
}

} // namespace

const Names& attackKinds() {
    static const Names names{"slam", "wave", "beam", "rocks", "sweep", "charge", "custom"};
    return names;
}

AttackTuning attackFrom(const AttackFields& fields) {
    AttackTuning attack = fields.given;
    attack.windupSeconds = fields.windupSeconds;
    attack.recover = fields.recover;
    attack.opening = fields.opening;
    attack.lockOn = fields.lockOn;
    attack.opens = fields.opens;
    if (fields.kind == AttackKind::Custom) {
        completeCustom(attack, fields.strike);
        return attack;
    }
    Hit hit = plainHit(fields);
    shapeAs(fields.kind, attack, hit);
    for (int volley = 0; volley < fields.repeats; ++volley) {
        hit.at = volley * fields.repeatInterval;
        attack.hits.add(hit);
    }
    attack.strike = hit.at + hit.active;
    return attack;
}

} // namespace golem::duel
