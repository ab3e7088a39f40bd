#include "game/duel/fields/AttackKinds.h"

namespace golem::duel {
namespace {

using Values = std::map<std::string, Value>;

/// What every kind takes from its fields.
Hit plainHit(const AttackFields& fields) {
    return {.active = std::max(fields.strike, 1), // A strike is never skipped.
            .radius = fields.radius,
            .arcDegrees = fields.arcDegrees,
            .width = fields.width,
            .unfairHitScale = fields.unfairHitScale,
            .speed = fields.speed,
            .spread = fields.spread,
            .spots = fields.rocks,
            .lockOn = fields.lockOn,
            .tracks = fields.tracks,
            .rollAvoids = fields.rollAvoids,
            .jumpAvoids = fields.jumpAvoids,
            .burst = fields.shockwave,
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
    }
}

} // namespace

const Names& attackKinds() {
    static const Names names{"slam", "wave", "beam", "rocks", "sweep", "charge"};
    return names;
}

AttackTuning attackFrom(const AttackFields& fields) {
    AttackTuning attack{.windupSeconds = fields.windupSeconds,
                        .recover = fields.recover,
                        .opening = fields.opening,
                        .lockOn = fields.lockOn,
                        .opens = fields.opens};
    Hit hit = plainHit(fields);
    shapeAs(fields.kind, attack, hit);
    for (int volley = 0; volley < fields.repeats; ++volley) {
        hit.at = volley * fields.repeatInterval;
        attack.hits.add(hit);
    }
    attack.strike = hit.at + hit.active;
    return attack;
}

Values startingValues(const std::string& kind) {
    // clang-format off
    static const std::map<std::string, Values> byKind{
        {"slam", {{"windup", 1.4}, {"strike", 0.6}, {"recover", 1.2}, {"opening", 2.0}}},
        {"wave", {{"windup", 1.0}, {"strike", 1.6}, {"recover", 0.3}, {"speed", 16.0}, {"rollAvoids", false}}},
        {"beam", {{"windup", 0.8}, {"strike", 0.35}, {"recover", 0.5}, {"width", 1.4}}},
        {"rocks", {{"windup", 0.9}, {"strike", 0.5}, {"recover", 0.5}, {"radius", 1.3}, {"rollAvoids", false}}},
        {"sweep", {{"windup", 1.0}, {"strike", 0.15}, {"recover", 0.7}, {"radius", 5.5}, {"lockOn", 0.3}}},
        {"charge", {{"windup", 1.1}, {"strike", 0.7}, {"recover", 0.9}, {"speed", 16.0}, {"width", 3.6}}},
    };
    // clang-format on
    Values values = byKind.at(kind);
    values.insert({{"kind", kind}, {"damage", 15.0}});
    return values;
}

} // namespace golem::duel
