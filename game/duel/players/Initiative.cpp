#include "game/duel/players/Initiative.h"

#include <algorithm>
#include <utility>

namespace golem::playtest {
namespace {

constexpr Tick intoNextWindup = toTicks(0.4); // As long as it takes to notice one.

/// The nearest place to `usual` that is safe, with a band to spare on either side if there is one.
std::optional<Stance> refuge(const Observation& view, const Bands& safe, const Stance& usual) {
    constexpr double leeway = 0.25; // Units.
    if (safe.all() || safe.none())
        return {};
    const Bands roomy = safe & ~(~safe << 1) & ~(~safe >> 1);
    const Bands& bands = roomy.any() ? roomy : safe;
    std::optional<Stance> nearest;
    for (int band = 0; band < bandCount; ++band)
        if (const double distance = bandDistance(view, band);
            bands[band] &&
            (!nearest || std::abs(distance - usual.distance) < std::abs(nearest->distance - usual.distance)))
            nearest = {distance, leeway};
    return nearest;
}

} // namespace

void Initiative::meetAttack(const Observation& view, const Encounter* last) {
    constexpr double recency = 0.4;
    const duel::HeroTuning& hero = view.hero().values;
    const double blow = hero.offence == duel::Offence::Combo ? hero.comboDamage : hero.counterDamage;
    const double dealt =
        std::max(std::exchange(m_fight.bossHealth, view.bossHealth()) - view.bossHealth(), 0.0);
    const bool wounded = dealt > blow / 2;
    if (view.swordChips()) {
        Record& record = m_fight.bold ? m_bold : m_careful;
        ++record.attacks;
        record.dealt += dealt;
        const Posture meant = posture(view);
        m_fight.bold = meant.attacking && !meant.urgent;
    }
    const Tactic answer = last && last->latest ? last->latest->tactic : Tactic::Stay;
    m_fight.barrenAttacks =
        wounded && (answer != Tactic::Parry || m_opensByItself) ? 0 : m_fight.barrenAttacks + 1;
    ++m_usesMet;
    m_cleanMisses += last && !last->hurt && answer != Tactic::Block && !view.hero().guardHeld ? 1 : 0;
    if (!std::exchange(m_fight.hadOpening, false) || !last)
        return;
    Lessons& lessons = m_memory.lessons(last->recall.attack);
    lessons.opens = m_opensByItself = true;
    if (answer == Tactic::Leave)
        lessons.openingsLost += ((wounded ? 0 : 1) - lessons.openingsLost) * recency;
}

void Initiative::takeDamage(double damage) {
    m_damageTaken += damage;
    (m_fight.bold ? m_bold : m_careful).taken += damage;
    m_hardestBlow = std::max(m_hardestBlow, damage);
}

void Initiative::beHit(const Observation& view) {
    constexpr Tick moreCaution = toTicks(0.1);
    constexpr Tick mostCaution = toTicks(0.6);
    ++m_usesThatHit;
    if (view.hero().swing.end + glance > view.now())
        m_caution = std::min(m_caution + moreCaution, mostCaution);
}

void Initiative::judgeRest(const Observation& view, const Encounter* last) {
    constexpr Tick longestGuess = toTicks(2.5);
    const Tick ends = view.nextWarning();
    const double sd = last ? last->restSd * std::min(ends - view.poseSince(), longestGuess) : 0;
    m_fight.restEnds = ends + (last ? Tick(last->restError * sd) : 0);
    m_fight.restDoubt = Tick(sd);
}

double Initiative::hunger() const {
    // It starts to rise after this many attacks with no reply, and is full after twice as many.
    constexpr int patience = 5;
    return std::clamp(double(m_fight.barrenAttacks - patience) / patience, 0.0, 1.0);
}

/// Whether they have tried both ways, and taking care has cost more health for each blow that it gave.
bool Initiative::boldnessHasPaid() const {
    constexpr int fairTrial = 6; // Attacks.
    return m_bold.attacks > 0 && m_careful.attacks >= fairTrial &&
           m_bold.taken * m_careful.dealt < m_careful.taken * m_bold.dealt;
}

/// Whether, by the blows so far, they would outlast the boss at its feet if this share of its attacks hit.
bool Initiative::winsTrade(const Observation& view, double hitShare) const {
    const duel::HeroTuning& hero = view.hero().values;
    const double swinging = 0.6 + 0.3 * m_greed; // The share of the time.
    const double dealt = swinging * view.chipShare() * hero.comboDamage / std::max(hero.comboSwing, 1);
    const double blow = m_damageTaken / std::max(m_usesThatHit, 1);
    const double taken = hitShare * blow * (view.use() + 1) / (view.now() + toTicks(3));
    return dealt * view.hero().health > taken * view.bossHealth();
}

bool Initiative::staysOnTheAttack(const Observation& view) const {
    if (view.chipShare() == 0)
        return false;
    const bool hasOpenings = m_memory.hasSeenAnOpening();
    const bool worthIt = view.chipShare() >= 0.6 - 0.3 * m_greed;
    // A small chip is worth it only once many clean misses have shown that no opening will come.
    const bool onlyWay = !hasOpenings && m_fight.barrenAttacks > 2 && (worthIt || m_cleanMisses >= 8);
    if (onlyWay || boldnessHasPaid() || !worthIt)
        return onlyWay || boldnessHasPaid();
    // Where keeping away and waiting for openings is safe, they trade blows only if they know that this wins.
    if ((hasOpenings || m_usesMet <= 2) && m_memory.canStandClearOfAll())
        return m_usesThatHit > 0 && winsTrade(view, 1.5);
    const double hitShare = m_usesThatHit / (m_usesMet + 1.0);
    return hitShare <= 0.25 || winsTrade(view, std::max(1.5 * hitShare, 0.5));
}

Initiative::Posture Initiative::posture(const Observation& view) const {
    Posture posture{.attacking = staysOnTheAttack(view)};
    posture.stance = Stance::usual(view, posture.attacking);
    if (m_usesThatHit == 0 || hunger() >= 0.5)
        return posture;
    const bool frail = view.hero().health <= 3 * m_hardestBlow;
    const std::optional<Memory::Fear> fear = m_memory.fear(view.stageShown());
    if (!fear ||
        (posture.attacking && (!(fear->helpless || frail) || boldnessHasPaid() || winsTrade(view, 1))))
        return posture;
    if (const std::optional<Stance> stance = refuge(view, fear->outOfReach, posture.stance)) {
        posture.stance = *stance;
        posture.away = true;
    }
    const duel::GuardTuning& guard = view.hero().values.guard;
    posture.guards = fear->helpless && fear->blockable && guard.enabled && guard.reduction > 0;
    posture.urgent = posture.guards || (posture.away && (fear->helpless || frail));
    return posture;
}

std::optional<Errand> Initiative::heal(const Observation& view, Tick freeUntil) const {
    const duel::Hero& hero = view.hero();
    const bool desperate = hero.health <= std::max(m_hardestBlow, hero.values.health / 4);
    const Tick free = freeFrom(view);
    if (!wantsHealing(view, desperate) || hero.airborne ||
        free + hero.values.heal.duration >
            std::min(freeUntil, m_fight.restEnds + (desperate ? 2 : 1) * intoNextWindup))
        return {};
    return free == view.now() ? Errand{Input().press(Button::Heal), free + 1} : Errand{{}, free};
}

Tick Initiative::lastTickToStrike(const Observation& view, bool open) const {
    const duel::Hero& hero = view.hero();
    const Posture meant = posture(view);
    // They swing on into a windup only as far as its blow leaves time, unless they have given up on
    // answering.
    constexpr Tick timeToAnswer = toTicks(0.6);
    const Tick spare =
        boldnessHasPaid() ? never : std::max(m_shortestWarning - timeToAnswer, 0) - m_fight.restDoubt;
    const Tick overrun = std::min(Tick(m_greed * intoNextWindup), spare);
    Tick leaveBy = meant.attacking && !meant.urgent
                       ? m_fight.restEnds + overrun - caution()
                       : m_fight.restEnds - (meant.urgent ? 2 : 1) * m_fight.restDoubt - steering -
                             m_caution - meant.stance.ticksFromStriking(view);
    Tick lastTick = open ? lastTickOfOpening(view) : longAgo;
    // An opening is always worth one blow.
    if (meant.urgent && !(view.openingIsUnused() && hero.swing.end < view.now()))
        lastTick = std::min(lastTick, leaveBy);
    constexpr Tick ampleWarning = toTicks(1.5);
    const bool windsUp = view.pose() == Phase::Windup;
    const bool rests = windsUp || !view.attackGoesOn();
    if (windsUp && !meant.attacking)
        leaveBy = view.windupEnds() - ampleWarning - meant.stance.ticksFromStriking(view);
    const bool hasStaminaToSpare = hero.staminaAt(view.now()) >= 0.8 * hero.values.stamina.max;
    const bool worthGoingIn = view.chipShare() > (m_memory.hasSeenAnOpening() ? 0.25 - 0.2 * m_greed : 0);
    const bool chips = meant.attacking || (worthGoingIn && rests && hasStaminaToSpare &&
                                           !(meant.urgent && m_memory.hasSeenAnOpening()));
    return chips ? std::max(lastTick, leaveBy) : lastTick;
}

std::optional<Errand> Initiative::useTime(const Observation& view, bool open, Tick freeUntil) const {
    const duel::Hero& hero = view.hero();
    if (hero.healsLeft() > 0)
        if (const std::optional<Errand> healing = heal(view, freeUntil))
            return healing;
    if (!open && view.chipShare() == 0)
        return {};
    const std::optional<Input> strike = strikeBy(view, std::min(freeUntil, lastTickToStrike(view, open)));
    if (!strike)
        return {};
    const Tick walk = walkTicks(view, view.apart() - hero.values.strikingRange());
    return Errand{*strike, strike->moving() ? view.now() + std::min(steering, walk + 1)
                                            : std::max({view.now() + 1, hero.swing.end, hero.committed.end})};
}

Errand Initiative::wait(const Observation& view, bool seesAttack) const {
    const Tick now = view.now();
    const duel::Hero& hero = view.hero();
    const Posture meant = posture(view);
    // A boss that stands still changes nothing, but a mark may end, or stamina come back.
    const bool mayChange = view.swordChips() || hero.healsLeft() > 0 || meant.guards ||
                           (!seesAttack && (view.bossMayWalk() || view.telegraphCount() > 0));
    Errand errand{.until = mayChange ? now + glance : never};
    if (seesAttack && (!meant.away || view.pose() == Phase::Windup))
        return errand;
    errand.input = meant.stance.keep(view);
    if (const Tick busyUntil = std::max(freeFrom(view), hero.pushed.end);
        busyUntil > now || hero.swing.end == now)
        errand.until = std::min(errand.until, busyUntil + 1);
    else if (errand.input.moving())
        errand.until =
            now + std::min(steering, walkTicks(view, std::abs(view.apart() - meant.stance.distance)));
    if (meant.guards && now + glance >= m_fight.restEnds && !(meant.away && meant.stance.holds(view)))
        errand.input.press(Button::Guard);
    return errand;
}

} // namespace golem::playtest
