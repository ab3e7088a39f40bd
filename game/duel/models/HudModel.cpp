#include "game/duel/models/HudModel.h"

#include "game/core/HudLayout.h"
#include "game/duel/DuelFight.h"

#include <algorithm>

namespace golem {
namespace {

constexpr double announcementFadeSeconds = 0.2;
constexpr int outcomesShown = 8;
constexpr int pointsPerHealth = 100;

QList<bool> outcomesOf(const FightFrame& frame) {
    QList<bool> outcomes;
    const std::span<const Event> events = frame.fight.eventsSoFar();
    const Event* later = nullptr;
    for (auto event = events.rbegin(); event != events.rend() && outcomes.size() < outcomesShown; ++event) {
        if (event->type != EventType::Hit && event->type != EventType::Evade &&
            event->type != EventType::Block)
            continue;
        // Two volleys of one attack can both hit.
        if (!later || later->attack != event->attack || later->seen != event->seen)
            outcomes.prepend(event->type != EventType::Hit);
        else if (event->type == EventType::Hit)
            outcomes.first() = false;
        later = &*event;
    }
    return outcomes;
}

double announcementOf(const FightFrame& frame) {
    const duel::Boss& boss = frame.world.boss;
    if (boss.phase != Phase::Transition || !frame.begun)
        return 0;
    const double nearestEnd =
        std::min(frame.age(boss.phaseSpan.begin), toSeconds(boss.phaseSpan.end - frame.time));
    return std::clamp(nearestEnd / announcementFadeSeconds, 0.0, 1.0);
}

} // namespace

void HudModel::show(const FightRunner& runner) {
    const FightFrame frame(runner);
    const duel::Boss& boss = frame.world.boss;
    const duel::Hero& hero = frame.world.hero;
    m_bossShare = boss.healthShare();
    m_heroShare = hero.health / hero.values.health;
    m_bossTrail = std::min(1.0, frame.trail(&Event::otherHealth, boss.health) / boss.values.health);
    m_heroTrail = std::min(1.0, frame.trail(&Event::heroHealth, hero.health) / hero.values.health);
    m_dodgeReady = frame.progress(hero.dodgeCooldown);
    m_openingShare = frame.open() ? 1 - frame.progress(boss.opening) : 0;
    m_announcement = announcementOf(frame);
    m_leadIn = runner.leadIn();
    m_finale = frame.finale ? frame.aftermath : 0;
    m_cinema = std::clamp(std::max((m_leadIn - readySeconds) / 0.4, m_finale / 1.5), 0.0, 1.0);
    m_staminaShare =
        hero.values.stamina.exists() ? hero.staminaAt(frame.world.tick) / hero.values.stamina.max : 1;
    m_poiseShare =
        boss.broken
            ? 0
            : 1 - std::min(boss.poiseLostAt(frame.world.tick) / std::max(boss.values.poise, 1e-6), 1.0);
    m_healProgress = hero.healing.covers(frame.world.tick) ? frame.progress(hero.healing) : 1;
    emit moved();

    Steady steady = steadyAt(frame);
    if (runner.drilling()) // It has a prompt of its own.
        steady.status.clear();
    if (steady != m_steady) {
        m_steady = std::move(steady);
        emit changed();
    }
}

QRectF HudModel::scorePanel(double aspect) {
    const ScreenRect panel = HudLayout(aspect).scorePanel;
    return {QPointF(panel.left, panel.top), QPointF(panel.right, panel.bottom)};
}

HudModel::Steady HudModel::steadyAt(const FightFrame& frame) const {
    const duel::Tuning& tuning = duel::tuningOf(frame.fight);
    const duel::Boss& boss = frame.world.boss;
    const duel::Hero& hero = frame.world.hero;
    Steady steady{.status = statusOf(frame, m_timesSeen),
                  .bossHealth = int(std::ceil(boss.health)),
                  .heroHealth = int(std::ceil(frame.world.hero.health)),
                  .usesCombo = frame.world.hero.values.offence == duel::Offence::Combo,
                  .usesJump =
                      hero.values.jumps && std::ranges::any_of(tuning.attacks, &duel::AttackTuning::jumpable),
                  .canDodge = hero.values.dodge.enabled,
                  .canJump = hero.values.jumps,
                  .canGuard = hero.values.guard.enabled,
                  .hasStamina = hero.values.stamina.exists(),
                  .hasPoise = boss.values.poise != duel::unlimited,
                  .guarding = hero.guardUp,
                  .healsLeft = hero.values.heal.charges > 0 ? hero.healsLeft() : -1,
                  .scoreShown = !tuning.rules.fairArena,
                  .score = int((boss.values.health - boss.health) * pointsPerHealth),
                  .bossTitle = QString::fromStdString(std::get<std::string>(frame.looks.at("boss.title"))),
                  .bossNoun = frame.bossNoun()};
    if (tuning.attacks.size() > 1)
        steady.outcomes = outcomesOf(frame);
    if (tuning.rules.phases && tuning.stages.size() > 1) {
        steady.stage = boss.stage + 1;
        steady.stageColour = QColor(QString::fromStdString(tuning.stages[boss.stage].colour));
        for (const duel::StageTuning& stage : std::span(tuning.stages).subspan(1))
            steady.stageMarks.append(stage.threshold);
    }
    return steady;
}

} // namespace golem
