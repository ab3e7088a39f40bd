#include "game/duel/players/Placement.h"

#include "game/duel/players/EscapeSearch.h"

#include <algorithm>
#include <map>

namespace golem::playtest {
namespace {

class Scout {
public:
    Scout(const Observation& view, TickBudget& budget)
        : repertoire(view.repertoire()), m_view(view), m_budget(budget),
          m_usual(Stance::usual(view, view.swordChips())) {}

    /// Nothing if no one distance answers all of `attacks`.
    std::optional<Post> postFor(const std::vector<int>& attacks) {
        const auto suits = [&](double distance, Search search) {
            return std::ranges::all_of(attacks,
                                       [&](int attack) { return hasAnswer(attack, distance, search); });
        };
        const bool safeUpClose =
            suits(std::max(m_view.hero().values.swordReach, m_view.bossRadius()), Search::Thorough);
        if (safeUpClose && suits(m_usual.distance, Search::Thorough))
            return Post{m_usual};
        for (const int band : bandsFrom(m_view, m_usual.distance))
            if (const Stance stance = Stance::inBand(m_view, band);
                suits(stance.distance - stance.leeway, Search::Glance) &&
                suits(stance.distance + stance.leeway, Search::Glance))
                return Post{stance, false, safeUpClose};
        return {};
    }

    Post usualPost() const { return {m_usual}; }

    const Repertoire repertoire;

private:
    bool hasAnswer(int attack, double distance, Search search) {
        const auto [known, isNew] = m_answered.try_emplace({attack, distance}, true);
        if (isNew)
            if (const std::optional<Sandbox> sandbox = repertoire.meet(attack, distance))
                known->second = !findEscape(*sandbox, search, m_budget).hitOn;
        return known->second;
    }

    const Observation& m_view;
    TickBudget& m_budget;
    Stance m_usual;
    std::map<std::pair<int, double>, bool> m_answered;
};

} // namespace

Placement::Placement(const Observation& view, TickBudget& budget) {
    Scout scout(view, budget);
    std::vector<int> answerable = scout.repertoire.attacks();
    if (const std::optional<Post> post = scout.postFor(answerable)) {
        m_forAll = *post;
        return;
    }
    std::erase_if(answerable, [&](int attack) { return !scout.postFor({attack}); });
    const std::optional<Post> post = scout.postFor(answerable);
    m_forAll = post.value_or(scout.usualPost());
    if (post)
        return;
    for (const int attack : scout.repertoire.attacks())
        m_forEach.emplace(attack, scout.postFor({attack}).value_or(m_forAll));
}

const Post& Placement::post(int next) const {
    if (const auto before = m_cameAfter.find(m_last); next == noAttack && before != m_cameAfter.end())
        next = before->second;
    const auto post = m_forEach.find(next);
    return post == m_forEach.end() ? m_forAll : post->second;
}

void Placement::meetAttack(int attack) {
    m_cameAfter[m_last] = attack;
    m_last = attack;
}

} // namespace golem::playtest
