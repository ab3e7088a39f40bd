#include "app/duel/scene/arena/Floor.h"

#include "app/duel/scene/Picture.h"

namespace golem::art {
namespace {

constexpr int arenaCourses = 7;
constexpr int marginCourses = 2;

/// The turns at which a course's stones meet, rising from 0 to under 1.
using Joints = std::vector<float>;

Joints layJoints(float radius, float stoneLength, Dice& dice) {
    const int count = std::clamp(int(fullTurn * radius / stoneLength), 7, 28);
    const float offset = dice.between(0.3F, 0.7F);
    Joints joints;
    for (int joint = 0; joint < count; ++joint)
        joints.push_back((float(joint) + offset + dice.about(0.29F)) / float(count));
    return joints;
}

/// The line between two courses. It bends at the joints of both, so their stones leave no gap.
struct Seam {
    float radius = 0;
    float wobble = 0;
    Joints bends;

    Point point(float turns) const {
        return around(turns) *
               (radius + wobble * (wave(turns * 11 + radius) + wave(turns * 23 + radius * 3)));
    }

    Polygon between(float from, float to) const {
        Polygon points;
        for (const float lap : {0.0F, 1.0F})
            for (const float bend : bends)
                if (bend + lap >= from && bend + lap <= to)
                    points.push_back(point(bend));
        return points;
    }
};

void addStone(Mesh& floor, const Polygon& outline, Colour colour, const Paving& paving, Dice& dice) {
    const Point centre = centreOf(outline);
    const Point tilt = up + dice.inBox(0.07F * paving.roughness);
    const float cover = paving.jointless > 0 && dice.chance(paving.jointless) ? 1 : 0; // Units.
    Point from = outline.back();
    for (const Point to : outline) {
        const Point outward = Point::crossProduct(to - from, up).normalized();
        const float lit = Point::dotProduct(outward, toKeyLight);
        const Point normal = (tilt + outward * dice.between(0.01F, 0.05F) * paving.roughness).normalized();
        const QVector4D rim(colour * 0.94F, 1);
        floor.addFace(
            {{centre, normal, {colour * 1.03F, 1}, {cover + Point::dotProduct(from - centre, outward), lit}},
             {from, normal, rim, {cover, lit}},
             {to, normal, rim, {cover, lit}}});
        from = to;
    }
}

/// Now and then a stone has split from one corner to a far one.
void addFlagstone(Mesh& floor, Polygon outer, Polygon inner, Colour colour, const Paving& paving,
                  Dice& dice) {
    std::ranges::reverse(inner);
    if (outer.size() > 2 && inner.size() > 2 && dice.chance(0.16F)) {
        Polygon shard{outer[0], outer[1], inner[inner.size() - 2], inner.back()};
        addStone(floor, shard, colour * 0.94F, paving, dice);
        outer.erase(outer.begin());
        inner.pop_back();
    }
    outer.insert(outer.end(), inner.begin(), inner.end());
    addStone(floor, outer, colour, paving, dice);
}

Colour stoneColour(int course, const Paving& paving, Dice& dice) {
    const bool outside = course >= arenaCourses - 1;
    const Colour base =
        course == 0 || course == 3 || course == arenaCourses - 2 ? paving.inlay : paving.stone;
    const Colour aged = outside && dice.chance(0.25F) ? paving.aged : base;
    return (aged + dice.inBox(0.007F)) * dice.between(0.86F, 1.1F);
}

} // namespace

Mesh buildFloor(float arenaRadius, const Paving& paving) {
    Dice dice(11);
    std::vector<Seam> seams;
    for (int seam = 1; seam <= arenaCourses; ++seam)
        seams.push_back({arenaRadius * float(seam) / arenaCourses,
                         seam < arenaCourses ? paving.roughness * arenaRadius / 400 : 0});
    for (int seam = 1; seam <= marginCourses; ++seam)
        seams.push_back({arenaRadius + paving.margin * float(seam) / marginCourses, 0.09F});

    std::vector<Joints> courses;
    for (std::size_t course = 0; course + 1 < seams.size(); ++course) {
        const float width = seams[course + 1].radius - seams[course].radius;
        courses.push_back(layJoints(seams[course].radius + width / 2, width * 1.3F, dice));
        for (Seam* seam : {&seams[course], &seams[course + 1]}) {
            seam->bends.insert(seam->bends.end(), courses.back().begin(), courses.back().end());
            std::ranges::sort(seam->bends);
        }
    }

    Mesh floor;
    addStone(floor, seams[0].between(0, 1), paving.stone, paving, dice);
    for (std::size_t course = 0; course < courses.size(); ++course) {
        const Joints& joints = courses[course];
        Paving laid = paving;
        if (paving.drift && course + 1 >= arenaCourses) {
            laid.stone = laid.aged = *paving.drift;
            laid.jointless = 1;
        }
        for (std::size_t stone = 0; stone < joints.size(); ++stone) {
            const float from = joints[stone];
            const float to = stone + 1 < joints.size() ? joints[stone + 1] : joints[0] + 1;
            const bool fallenAway = course + 1 == courses.size() && dice.chance(paving.fallenAway);
            if (!fallenAway)
                addFlagstone(floor, seams[course + 1].between(from, to), seams[course].between(from, to),
                             stoneColour(int(course), laid, dice), laid, dice);
        }
    }
    return floor;
}

} // namespace golem::art
