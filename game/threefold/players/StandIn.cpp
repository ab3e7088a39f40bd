#include "game/threefold/players/StandIn.h"

#include <algorithm>
#include <utility>

namespace golem::playtest {
namespace {

using Foe = Sight::Foe;

constexpr Tick glanceInterval = toTicks(0.1);
constexpr Tick usualLead = toTicks(0.15);
constexpr Tick longestHold = toTicks(1.2);

// Units.
constexpr double fightingRange = 4;
constexpr double crowdRange = 3.2;
constexpr double roomBehind = 1.1;

int wayTo(Vec2 from, Vec2 to) {
    return to.x < from.x ? -1 : 1;
}

/// As with keys: each axis is held or not.
Input toward(Vec2 from, Vec2 to) {
    constexpr double closeEnough = 0.2;
    const auto key = [](double offset) { return std::abs(offset) < closeEnough ? 0 : offset < 0 ? -1 : 1; };
    return Input().move(key(to.x - from.x), key(from.z - to.z));
}

const Foe* nearest(const std::vector<Foe>& foes, Vec2 to) {
    const auto found =
        std::ranges::min_element(foes, {}, [to](const Foe& foe) { return distance(foe.position, to); });
    return found == foes.end() ? nullptr : &*found;
}

/// Those close by on that side who are looking this way.
int crowdOn(int way, Vec2 position, const Sight& seen) {
    return int(std::ranges::count_if(seen.foes, [&](const Foe& foe) {
        return wayTo(position, foe.position) == way && foe.facing == -way &&
               within(foe.position, position, crowdRange);
    }));
}

} // namespace

ThreefoldStandIn::ThreefoldStandIn(StandInKind player, std::uint64_t seed)
    : m_player(player), m_humanError(seed),
      m_skill(player == StandInKind::Perfect ? Skill() : m_humanError.individual(skillOf(player))),
      m_lead(usualLead) {}

Input ThreefoldStandIn::play(const Sight& sight) {
    look(sight);
    if (m_player == StandInKind::Idle || m_glances.front().understood > sight.now)
        return {};
    if (sight.state == threefold::HeroState::Mist)
        return steerMist(sight);
    const Sight& seen = m_glances.front().sight;
    if (const std::optional<Input> input = dissolveIfWise(sight, seen))
        return *input;
    const Foe* foe = m_player == StandInKind::Runner ? nullptr : nearest(seen.foes, sight.position);
    if (foe && within(foe->position, sight.position, fightingRange))
        return engage(sight, *foe);
    return goOn(sight, seen);
}

void ThreefoldStandIn::look(const Sight& sight) {
    const bool jumped = std::exchange(m_nextTick, sight.now + 1) != sight.now;
    if (jumped || m_glances.back().sight.levelBegan != sight.levelBegan) {
        m_glances.clear();
        m_nextSwing = m_nextMist = 0;
        m_passage = {};
    }
    if (m_glances.empty() || m_player == StandInKind::Perfect || sight.now % glanceInterval == 0)
        m_glances.push_back({sight.now + m_humanError.reaction(m_skill.expected), sight});
    while (m_glances.size() > 1 && m_glances[1].understood <= sight.now)
        m_glances.pop_front();
}

Input ThreefoldStandIn::steerMist(const Sight& self) {

    const bool arrived = (m_passage.goal.x - self.position.x) * self.facing <= 0.3;
    // It takes a moment to find itself again.
    m_nextSwing = self.now + m_humanError.reaction(m_skill.expected) / 2;
    return arrived || self.now >= m_passage.release ? Input().press(Button::Condense)
                                                    : toward(self.position, m_passage.goal);
}

std::optional<Input> ThreefoldStandIn::dissolveIfWise(const Sight& self, const Sight& seen) {
    if (m_player == StandInKind::Masher || !self.mistReady || self.now < m_nextMist)
        return {};
    const auto threat = std::ranges::find_if(seen.foes, [&](const Foe& foe) {
        return foe.blow && *foe.blow >= self.now && *foe.blow - self.now <= m_lead &&
               within(foe.position, self.position, foe.attackRadius);
    });
    if (threat != seen.foes.end())
        return dissolveToward(self, seen, wayTo(self.position, threat->position));
    for (const int way : {self.facing, -self.facing})
        if (crowdOn(way, self.position, seen) >= 2)
            return dissolveToward(self, seen, way);
    return {};
}

Input ThreefoldStandIn::dissolveToward(const Sight& self, const Sight& seen, int way) {
    m_lead = usualLead + Tick(m_humanError.timingError(m_skill.cuedTiming + m_skill.rawTiming / 2));
    if (m_humanError.chance(4 * m_skill.lapse)) { // A crowd is much to keep track of.
        m_nextMist = self.now + toTicks(0.7);
        return {};
    }
    // It makes for the first gap beyond a tap's distance.
    Vec2 goal = self.position + Vec2{way * self.mistDistance, 0};
    for (std::size_t pass = 0; pass < seen.foes.size(); ++pass)
        for (const Foe& foe : seen.foes)
            if (within(foe.position, goal, foe.bodyRadius + roomBehind))
                goal.x = way * std::max(way * goal.x, way * foe.position.x + foe.bodyRadius + roomBehind);
    m_passage = {goal, self.now + longestHold};
    return Input().move(way, 0).press(Button::Dissolve);
}

Input ThreefoldStandIn::engage(const Sight& self, const Foe& target) {
    const int way = wayTo(self.position, target.position);
    const Vec2 blade = self.position + Vec2{way * self.reach / 2, 0};
    if (!within(blade, target.position, 0.9 * (self.reach / 2 + target.bodyRadius)))
        return toward(self.position, target.position - Vec2{way * (target.bodyRadius + self.reach / 4), 0});
    if (self.now < m_nextSwing || self.state == threefold::HeroState::Attacking)
        return {};
    m_nextSwing = self.now + toTicks(0.4) + Tick(std::abs(m_humanError.timingError(m_skill.rawTiming)));
    return Input().move(way, 0).press(Button::Attack);
}

Input ThreefoldStandIn::goOn(const Sight& self, const Sight& seen) {
    const auto pickup =
        std::ranges::min_element(seen.pickups, {}, [&](Vec2 at) { return distance(at, self.position); });
    if (pickup != seen.pickups.end() && within(*pickup, self.position, 2 * fightingRange))
        return toward(self.position, *pickup);
    if (const Foe* spawner = nearest(seen.spawners, self.position))
        return engage(self, *spawner);
    return toward(self.position, {self.position.x + seen.onward, 0.5});
}

} // namespace golem::playtest
