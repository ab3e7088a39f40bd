#include "game/duel/players/Memory.h"

#include <algorithm>

namespace golem::playtest {
namespace {

/// The share of its familiarity that an attack lends to a new one with the same pose.
constexpr double transfer = 0.7;

/// Where an attack goes is learned this many times as fast as when it comes.
constexpr double layoutPace = 2.5;

/// Returns the strength as it was.
double strengthen(double& strength, double rate) {
    const double before = strength;
    strength += (1 - strength) * rate;
    return before;
}

} // namespace

Memory::Recall Memory::meet(const duel::AttackTuning& look, int stage) {
    const int met = recognise(look);
    std::map<int, double>& follows = m_follows[{stage, m_lastTwo[0], m_lastTwo[1]}];
    for (auto& [rival, strength] : follows)
        if (rival != met)
            strength *= 1 - m_skill.association;
    m_lastTwo = {m_lastTwo[1], met};
    m_attacks[met].lessons.meet();
    return {.attack = met,
            .familiarity = strengthen(m_attacks[met].familiarity, m_skill.practice),
            .layout = strengthen(m_attacks[met].layout, std::min(layoutPace * m_skill.association, 1.0)),
            .expectation = strengthen(follows[met], m_skill.association)};
}

void Memory::beHitBy(int attack) {
    strengthen(m_attacks[attack].layout, std::min(2 * layoutPace * m_skill.association, 1.0));
}

std::optional<Memory::Fear> Memory::fear(int stage) const {
    std::optional<Fear> fear;
    for (int attack = 0; attack < std::ssize(m_attacks); ++attack) {
        const Lessons& lessons = m_attacks[attack].lessons;
        if (!lessons.isAvoided() || !lessons.outOfReach)
            continue;
        const auto follows = m_follows.find({stage, m_lastTwo[0], m_lastTwo[1]});
        if (follows != m_follows.end() && !follows->second.contains(attack))
            continue;
        if (!fear)
            fear = Fear{~Bands()};
        // One that no distance escapes is no reason to stand in reach of another.
        if (const Bands both = fear->outOfReach & *lessons.outOfReach; both.any())
            fear->outOfReach = both;
        fear->helpless = fear->helpless || lessons.isFeared();
        fear->blockable = fear->blockable || (lessons.isFeared() && lessons.blockable);
    }
    return fear;
}

bool Memory::canStandClearOfAll() const {
    return std::ranges::all_of(
        m_attacks, [](const Attack& attack) { return attack.lessons.outOfReach.value_or(0).any(); });
}

double Memory::meetOpening() {
    return strengthen(m_openingExpectation, m_skill.association);
}

int Memory::recognise(const duel::AttackTuning& look) {
    const auto index = std::ranges::find(m_attacks, look, &Attack::look) - m_attacks.begin();
    if (index == std::ssize(m_attacks)) {
        double kinship = 0;
        for (const Attack& known : m_attacks)
            if (known.look.pose == look.pose)
                kinship = std::max(kinship, known.familiarity);
        m_attacks.push_back({look, kinship * transfer});
    }
    return int(index);
}

} // namespace golem::playtest
