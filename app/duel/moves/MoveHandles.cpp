#include "app/duel/moves/MoveHandles.h"

#include <QtMath>

namespace golem {
namespace {

using playtest::Changes;

double snappedUnits(double units) {
    return std::round(units * 20) / 20;
}

/// In whole degrees, to the right of `from`.
double degreesBetween(Vec2 from, Vec2 to) {
    return std::round(qRadiansToDegrees(std::atan2(dot(to, rightOf(from)), dot(to, from))));
}

} // namespace

std::vector<MoveFloor::Handle> handlesOfHit(const Move& move, const duel::Hazard& plain) {
    const duel::Hit& hit = move.values.hits[plain.part];
    const Vec2 origin = plain.originAt(plain.flight.begin);
    const Vec2 heading = plain.heading;
    const auto path = [&](const char* field) { return move.pathOf(plain.part, field); };
    std::vector<MoveFloor::Handle> handles{
        {origin, path("forward"), [origin, hit, forward = path("forward"), right = path("right")](Vec2 to) {
             return Changes{{forward, snappedUnits(hit.forward + dot(to - origin, rehearsedAim))},
                            {right, snappedUnits(hit.right + dot(to - origin, rightOf(rehearsedAim)))}};
         }}};
    const auto add = [&](const char* field, Vec2 offset, auto valueAt) {
        handles.push_back({origin + offset, path(field), [origin, valueAt, name = path(field)](Vec2 to) {
                               return Changes{{name, valueAt(to - origin)}};
                           }});
    };
    const auto along = [heading](Vec2 offset) { return snappedUnits(dot(offset, heading)); };
    const double travel = hit.speed * toSeconds(hit.active);
    const double reach = hit.form == duel::Form::Box    ? hit.length
                         : hit.form == duel::Form::Ring ? std::min(travel, 6.0)
                                                        : hit.radius;
    if (hit.form == duel::Form::Box) {
        add("length", heading * reach, along);
        add("width", heading * (reach / 2) + rightOf(heading) * (hit.width / 2),
            [heading](Vec2 offset) { return snappedUnits(2 * std::abs(dot(offset, rightOf(heading)))); });
    } else if (hit.form != duel::Form::Ring) {
        add("radius", (hit.form == duel::Form::Disc ? rightOf(heading) : heading) * reach,
            [](Vec2 offset) { return snappedUnits(length(offset)); });
    }
    if (hit.form == duel::Form::Arc || hit.form == duel::Form::Ring)
        add("arc", Turn::of(hit.arcDegrees / 2)(heading) * reach,
            [heading](Vec2 offset) { return 2 * std::abs(degreesBetween(heading, offset)); });
    if (hit.form != duel::Form::Disc || hit.travel == duel::Travel::Ahead)
        add("angle", heading * (reach * 1.15 + 1.2),
            [](Vec2 offset) { return degreesBetween(rehearsedAim, offset); });
    if (const int gaps = hit.copies - 1; gaps > 0 && hit.spacing != 0)
        add("spacing", heading * (hit.spacing * gaps),
            [along, gaps](Vec2 offset) { return snappedUnits(along(offset) / gaps); });
    return handles;
}

MoveFloor::Handle handleOfAdvance(const Move& move) {
    const std::string path = move.pathOf("advance.distance");
    return {rehearsedAim * move.values.advance.distance, path,
            [path](Vec2 to) { return Changes{{path, snappedUnits(dot(to, rehearsedAim))}}; }};
}

} // namespace golem
