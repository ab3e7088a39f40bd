#include "app/duel/ascent/Ascent.h"

#include "app/common/settings/Settings.h"
#include "app/duel/ascent/PersonalBests.h"
#include "app/play/Screens.h"
#include "game/duel/ascent/Guardians.h"
#include "game/fight/models/FightRunner.h"

namespace golem {
namespace {

using ascent::guardians;

constexpr int guardianCount = guardians.size();
constexpr Tick praiseTicks = toTicks(1.6);

QString guardianAt(int place) {
    return QString::fromUtf8(guardians.at(place).name);
}

} // namespace

Ascent::Ascent(FightRunner& runner, Screens& screens, const PersonalBests& bests, Settings& settings)
    : m_runner(runner), m_screens(screens), m_settings(settings) {
    screens.setDrills([this] { return nextDrill(); });
    connect(&screens, &Screens::drillSkipped, this, &Ascent::endDrill);
    // Queued, since it may replace the fight. The studio's edits would not reach a drill.
    connect(
        &screens, &Screens::changed, this,
        [this] {
            if (m_runner.drilling() && m_screens.studioShown())
                m_screens.showTitle();
            if (m_screens.menu() == Screens::TitleMenu) {
                m_settings.refreshRecords();
                emit changed();
            }
        },
        Qt::QueuedConnection);
    connect(&runner, &FightRunner::moved, this, &Ascent::followDrill);
    connect(&runner, &FightRunner::presetChanged, this, &Ascent::meetPreset);
    connect(&bests, &PersonalBests::won, this, &Ascent::countVictory);
    meetPreset();
}

void Ascent::setClimbing(bool climbing) {
    if (std::exchange(m_climbing, climbing) != climbing)
        emit changed();
}

int Ascent::beaten() const {
    const int climbed = m_settings.records().climbed;
    return climbed == 0 ? 0 : (climbed - 1) % guardianCount + 1;
}

QStringList Ascent::reached() const {
    QStringList names;
    for (int place = 0; place <= m_settings.records().climbed && place < guardianCount; ++place)
        names << guardianAt(place);
    return names;
}

QString Ascent::resumesAt() const {
    return guardianAt(m_settings.records().climbed % guardianCount);
}

void Ascent::endDrill() {
    if (!m_runner.drilling())
        return;
    m_drilled.insert(m_gift);
    m_screens.fight();
}

/// It counts wherever it was won, if it was that guardian's turn.
void Ascent::countVictory(const QString& builtIn) {
    if (builtIn != resumesAt())
        return;
    m_settings.improve({.climbed = m_settings.records().climbed + 1});
    if (beaten() == guardianCount)
        m_runner.stageFinale();
    emit changed();
}

void Ascent::meetPreset() {
    const int place = ascent::placeOf(ascent::builtInPlayedBy(m_runner.preset()));
    if (std::exchange(m_place, place) == place)
        return;
    const ascent::Guardian guardian = place < 0 ? ascent::Guardian() : guardians.at(place);
    m_epithet = guardian.epithet;
    m_premise = guardian.premise;
    m_advice = guardian.advice;
    m_epitaph = guardian.epitaph;
    emit changed();
}

void Ascent::followDrill() {
    static_assert(DrillDone == 1 + int(ascent::DrillStep::Done));
    const Fight& fight = m_runner.fight();
    const Drill drill =
        m_runner.drilling() ? Drill(1 + int(ascent::stepOf(m_gift, fight.eventsSoFar()))) : NoDrill;
    if (std::exchange(m_drill, drill) != drill) {
        m_stepBegan = fight.position();
        if (drill == DrillDone)
            m_settings.improve({.taught{ascent::giftNames.at(std::size_t(m_gift))}});
        emit changed();
    } else if (drill == DrillDone && fight.position() - m_stepBegan >= praiseTicks) {
        m_stepBegan = longestFight;
        QMetaObject::invokeMethod(this, &Ascent::endDrill, Qt::QueuedConnection);
    }
}

std::optional<Preset> Ascent::nextDrill() {
    if (!climbing() || m_screens.studioShown() || m_runner.hasStandIn())
        return {};
    for (const ascent::Gift gift : ascent::giftsIn(m_runner.preset()))
        if (!m_drilled.contains(gift) &&
            !m_settings.records().taught.contains(ascent::giftNames.at(std::size_t(gift)))) {
            m_gift = gift;
            return ascent::drillFor(gift, m_runner.preset());
        }
    return {};
}

} // namespace golem
