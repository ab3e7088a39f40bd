#include "game/duel/players/Memory.h"

#include <algorithm>

namespace golem::playtest {
namespace {

/// The share of its familiarity that an attack lends to a new one with the same pose.
constexpr double transfer = 0.7;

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
    return {.attack = met,
            .familiarity = strengthen(m_attacks[met].familiarity, m_skill.practice),
            .expectation = strengthen(follows[met], m_skill.association)};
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
