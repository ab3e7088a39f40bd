#include "app/play/scene/rigs/Skeleton.h"

#include "app/play/scene/rigs/Box.h"
#include "app/play/scene/shapes/Easing.h"

#include <QQuaternion>

#include <map>
#include <set>

namespace golem::art {
namespace {

constexpr std::size_t mostProbes = 240;
// Of the body's size: how far its middle may sway within a clip, and how far it may fall.
constexpr float furthestSway = 0.14F;
constexpr float furthestFall = 0.4F;

QQuaternion turnOf(const Character::Four& value) {
    const QQuaternion turn(value[0], value[1], value[2], value[3]);
    return turn.length() > 0.01F ? turn.normalized() : QQuaternion();
}

/// The keys on either side of `seconds`, and how far it is from the first to the second.
auto keysAround(const std::vector<Character::Key>& keys, double seconds) {
    const auto next = std::ranges::upper_bound(keys, float(seconds), {}, &Character::Key::seconds);
    const Character::Key& before = next == keys.begin() ? *next : *(next - 1);
    const Character::Key& after = next == keys.end() ? before : *next;
    return std::tuple(before.value, after.value, ramp(before.seconds, after.seconds, seconds));
}

Point pointAt(const std::vector<Character::Key>& keys, double seconds, Point otherwise) {
    if (keys.empty())
        return otherwise;
    const auto [before, after, share] = keysAround(keys, seconds);
    return blend(pointOf(before), pointOf(after), share);
}

/// Small offsets pass unchanged, and none comes out longer than `furthest`.
Point reinedIn(Point offset, float furthest) {
    return offset / std::hypot(1.0F, offset.length() / furthest);
}

} // namespace

Point skinnedPoint(const Character::Vertex& vertex, const JointFrames& joints) {
    Point sum;
    for (std::size_t place = 0; place < vertex.weights.size() && vertex.weights[place] > 0; ++place)
        sum += joints[vertex.joints[place]].map(pointOf(vertex.position)) * vertex.weights[place];
    return sum;
}

Skeleton::Skeleton(Character character) : m_character(std::move(character)) {
    for (const Character::Node& node : m_character.nodes)
        m_rest.push_back({pointOf(node.position), turnOf(node.rotation), pointOf(node.scale)});
    std::size_t count = 0;
    for (const Character::Part& part : m_character.parts)
        count += part.vertices.size();
    const std::size_t stride = count / mostProbes + 1;
    count = 0;
    for (const Character::Part& part : m_character.parts)
        for (const Character::Vertex& vertex : part.vertices)
            if (count++ % stride == 0)
                m_probes.push_back(vertex);

    const JointFrames rest = framesOf(m_rest);
    Box box;
    for (const Character::Vertex& probe : m_probes)
        box.add(skinnedPoint(probe, rest));
    m_size = std::max(box.size().length(), 1e-6F);
    m_restMiddle = middleOf(rest);
    attachStrayParts();
    for (int clip = 0; clip < std::ssize(m_character.clips); ++clip)
        m_travels.emplace_back(middleOf(framesOf(localsAt(clip, 0))),
                               middleOf(framesOf(localsAt(clip, m_character.clips[clip].seconds))));
    findLegs();
}

JointFrames Skeleton::pose(std::span<const ClipSample> samples) const {
    std::vector<Local> locals = m_rest;
    Point home = m_restMiddle;
    float furthest = furthestSway;
    for (const ClipSample& sample : samples) {
        if (sample.weight <= 0)
            continue;
        const std::vector<Local> sampled = localsAt(sample.clip, sample.seconds);
        for (std::size_t node = 0; node < locals.size(); ++node)
            if (!sample.legsOnly || m_isLeg[node])
                locals[node] = {
                    blend(locals[node].position, sampled[node].position, sample.weight),
                    QQuaternion::nlerp(locals[node].rotation, sampled[node].rotation, sample.weight),
                    blend(locals[node].scale, sampled[node].scale, sample.weight)};
        if (sample.legsOnly)
            continue;
        Point travelled = m_restMiddle;
        if (sample.clip >= 0)
            travelled =
                blend(m_travels[sample.clip].first, m_travels[sample.clip].second,
                      sample.staysPut ? ramp(0, m_character.clips[sample.clip].seconds, sample.seconds) : 0);
        home = blend(home, travelled, sample.weight);
        furthest = blend(furthest, sample.staysPut ? furthestSway : furthestFall, sample.weight);
    }
    JointFrames joints = framesOf(locals);
    const Point middle = middleOf(joints);
    const QMatrix4x4 back = placed(reinedIn(middle - home, furthest * m_size) - middle);
    for (QMatrix4x4& joint : joints)
        joint = back * joint;
    return joints;
}

std::pair<double, double> Skeleton::fastestPart(int clip) const {
    constexpr int steps = 40;
    constexpr int margin = 5;           // Steps at each end, in which a clip only joins its neighbours.
    constexpr float stillMoving = 0.4F; // Of the greatest speed.
    const double step = m_character.clips[clip].seconds / steps;
    std::array<float, steps> speeds{};
    JointFrames before = pose({clip, 0});
    for (int index = 0; index < steps; ++index) {
        const JointFrames after = pose({clip, (index + 1) * step});
        for (const Character::Vertex& probe : m_probes) {
            const Point moved = skinnedPoint(probe, after) - skinnedPoint(probe, before);
            // Squared, so that a weapon's tip outweighs the body. What rises is more likely the windup.
            speeds[index] += moved.lengthSquared() * (moved.y() > 0 || moved.z() < 0 ? 0.5F : 1);
        }
        before = after;
    }
    const int peak = int(std::max_element(speeds.begin() + margin, speeds.end() - margin) - speeds.begin());
    const float least = speeds[peak] * stillMoving * stillMoving;
    if (least <= 0)
        return {0.4 * steps * step, 0.6 * steps * step};
    int first = peak;
    int last = peak;
    while (first > std::max(margin, peak - margin) && speeds[first - 1] > least)
        --first;
    while (last + 1 < std::min(steps - margin, peak + margin) && speeds[last + 1] > least)
        ++last;
    return {first * step, (last + 1) * step};
}

std::vector<Skeleton::Local> Skeleton::localsAt(int clip, double seconds) const {
    std::vector<Local> locals = m_rest;
    if (clip < 0)
        return locals;
    for (const Character::Track& track : m_character.clips[clip].tracks) {
        Local& local = locals[track.node];
        local.position = pointAt(track.positions, seconds, local.position);
        local.scale = pointAt(track.scales, seconds, local.scale);
        if (!track.rotations.empty()) {
            const auto [before, after, share] = keysAround(track.rotations, seconds);
            local.rotation = QQuaternion::slerp(turnOf(before), turnOf(after), share);
        }
    }
    return locals;
}

JointFrames Skeleton::framesOf(const std::vector<Local>& locals) const {
    JointFrames nodes(locals.size());
    for (std::size_t node = 0; node < locals.size(); ++node) {
        if (const int parent = m_character.nodes[node].parent; parent >= 0)
            nodes[node] = nodes[parent];
        nodes[node].translate(locals[node].position);
        nodes[node].rotate(locals[node].rotation);
        nodes[node].scale(locals[node].scale);
    }
    JointFrames joints;
    joints.reserve(m_character.joints.size());
    for (const Character::Joint& joint : m_character.joints)
        joints.push_back(nodes[joint.node] * QMatrix4x4(joint.fromMesh.data()));
    return joints;
}

Point Skeleton::middleOf(const JointFrames& joints) const {
    Point sum;
    for (const Character::Vertex& probe : m_probes)
        sum += skinnedPoint(probe, joints);
    return sum * Point(1, 0, 1) / float(m_probes.size());
}

/// Eyes are often held to a head by a constraint, which no export keeps. So a small thing that touches the
/// body, but lies in a branch of the file that no clip moves, follows the nearest joint.
void Skeleton::attachStrayParts() {
    constexpr float largest = 0.35F; // Both are shares of the body's size.
    constexpr float furthest = 0.1F;
    const auto branchOf = [this](int node) {
        while (m_character.nodes[node].parent > 0)
            node = m_character.nodes[node].parent;
        return node;
    };
    std::set<int> movedBranches;
    for (const Character::Clip& clip : m_character.clips)
        for (const Character::Track& track : clip.tracks)
            movedBranches.insert(branchOf(track.node));
    const JointFrames rest = framesOf(m_rest);
    std::map<int, Box> strays; // By their joints.
    for (const Character::Part& part : m_character.parts)
        for (const Character::Vertex& vertex : part.vertices)
            if (!movedBranches.contains(branchOf(m_character.joints[vertex.joints[0]].node)))
                strays[vertex.joints[0]].add(skinnedPoint(vertex, rest));
    for (const auto& [joint, box] : strays) {
        std::optional<int> holder;
        float nearest = furthest * m_size;
        for (const Character::Vertex& probe : m_probes)
            if (const float away = (skinnedPoint(probe, rest) - (box.low + box.high) / 2).length();
                away < nearest && !strays.contains(probe.joints[0])) {
                nearest = away;
                holder = probe.joints[0];
            }
        if (!holder || box.size().length() > largest * m_size)
            continue;
        Character::Joint& stray = m_character.joints[joint] = m_character.joints[*holder];
        (QMatrix4x4(stray.fromMesh.data()) * rest[*holder].inverted() * rest[joint])
            .copyDataTo(stray.fromMesh.data());
    }
}

/// A leg is a chain that reaches the floor, and moves nothing above the hips.
void Skeleton::findLegs() {
    const JointFrames rest = framesOf(m_rest);
    std::vector<Box> moved(m_rest.size()); // By each node and those below it.
    for (const Character::Part& part : m_character.parts)
        for (const Character::Vertex& vertex : part.vertices)
            moved[m_character.joints[vertex.joints[0]].node].add(skinnedPoint(vertex, rest));
    Box whole;
    for (std::size_t node = moved.size(); node-- > 0;) {
        const int parent = m_character.nodes[node].parent;
        (parent < 0 ? whole : moved[parent]).add(moved[node]);
    }
    const auto heightAt = [&](float share) { return whole.low.y() + share * whole.size().y(); };
    for (std::size_t node = 0; node < moved.size(); ++node) {
        const int parent = m_character.nodes[node].parent;
        m_isLeg.push_back((parent >= 0 && m_isLeg[parent]) ||
                          (moved[node].low.y() < heightAt(0.06F) && moved[node].high.y() < heightAt(0.68F)));
    }
}

} // namespace golem::art
