#include "game/duel/players/Moves.h"

#include "game/duel/players/Footwork.h"

#include <algorithm>

namespace golem::playtest {
namespace {

constexpr std::array shortWalks{8, 16, 24, 32, 44, 60}; // Ticks.
constexpr std::array longWalks{80, 110, 150, 210, 300, 420, 600, 1200, 3600};
constexpr int mostPressTimes = 80;

class MoveList {
public:
    MoveList(Tick blow, Tick now) : m_blow(blow), m_now(now) {}

    /// Presses from `longestLead` ticks before the blow up to the blow itself, earliest first.
    void addPresses(Button button, Tick longestLead, Tick stride, Input held, Tick holdFor) {
        const Tick first = std::max(m_now, m_blow - longestLead);
        stride = std::max(stride, (m_blow - first) / mostPressTimes);
        for (Tick tick = first; tick < m_blow + stride; tick += stride) {
            const Tick at = std::min(tick, m_blow);
            moves.push_back({held, {at, at + holdFor}, button, at});
        }
    }

    /// Raised `lead` ticks before the blow, and lowered after it.
    void addGuard(Tick lead) {
        const Tick at = std::max(m_now, m_blow - lead);
        moves.push_back({{}, {at, m_blow + 2}, Button::Guard, at});
    }

    /// Walks that end as the blow lands, which is when an attack has stopped following, or `overrun` of their
    /// length later.
    void addWalks(std::span<const int> lengths, int pointStride, double overrun = 0) {
        for (const Tick length : lengths) {
            const Tick begin = std::max(m_now, m_blow + 1 - length);
            for (int point = 0; point < compassPoints; point += pointStride)
                moves.push_back({stick(point), {begin, begin + Tick(length * (1 + overrun))}});
            if (length > 2 * (m_blow - m_now) + shortWalks.back())
                break;
        }
    }

    /// Runs all the time that there is, and rolls at the end of it.
    void addDashes(Tick lead) {
        const Tick begin = std::max(m_now, m_blow - longWalks.back());
        for (int point = 0; point < compassPoints; point += 2)
            moves.push_back(
                {stick(point), {begin, m_blow + 1}, Button::Dodge, std::max(begin, m_blow - lead)});
    }

    /// Point 0 is to the right, and point 6 toward the boss.
    static Input stick(int point) {
        const Vec2 tilt = compass(point % compassPoints);
        return Input().move(tilt.x, tilt.z);
    }

    std::vector<Move> moves;

private:
    Tick m_blow;
    Tick m_now;
};

} // namespace

std::vector<Move> movesAgainst(Tick blow, Tick now, const duel::HeroTuning& hero, const duel::Hit& hit,
                               Search search) {
    constexpr int towardBoss = compassPoints / 4;
    const bool thorough = search == Search::Thorough;
    const Tick stride = thorough ? 1 : 6;
    const Tick airTime = hero.airTime();
    const Tick rollTime = std::max(hero.dodge.startup + hero.dodge.invulnerable, hero.dodge.duration);
    const bool jumpable = hit.jumpAvoids && hero.jumps;
    MoveList list(blow, now);
    if (hit.parryable && hero.guard.parry > 0)
        list.addGuard(hero.guard.parry / 2);
    if (jumpable)
        list.addPresses(Button::Jump, airTime * (thorough ? 3 : 2) / 3, stride, {}, 1);
    list.addWalks(shortWalks, thorough ? 1 : 2);
    for (int point = 0; point < compassPoints && hero.dodge.enabled; point += thorough ? 6 : 3)
        list.addPresses(Button::Dodge, rollTime, stride, MoveList::stick(towardBoss + point), 1);
    if (hit.blockable && hero.guard.enabled)
        list.addGuard(stride);
    list.addWalks(longWalks, thorough ? 1 : 2);
    if (thorough) {
        if (jumpable)
            list.addPresses(Button::Jump, airTime, stride, MoveList::stick(towardBoss), airTime);
        list.addDashes(std::max(hero.dodge.duration - 1, 0));
        list.addWalks(shortWalks, 2, 2);
        list.addWalks(longWalks, 2, 1);
    }
    return std::move(list.moves);
}

} // namespace golem::playtest
