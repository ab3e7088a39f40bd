#include "game/fight/models/FightRunner.h"

#include <algorithm>
#include <utility>

namespace golem {
namespace {

constexpr double hitStopSeconds = 0.06;

/// By then the loser has fallen and the dust has settled.
constexpr double aftermathSeconds = 5;

constexpr double momentSpeed = 0.3;
constexpr Tick momentLeadIn = toTicks(1.2);
constexpr Tick momentLeadOut = toTicks(0.4);

bool isBlow(EventType type) {
    // A crowd trades too many blows to stop for each.
    return type == EventType::Hit || type == EventType::Counter || type == EventType::SwordHit ||
           type == EventType::Parry || type == EventType::SpawnerDestroyed;
}

} // namespace

FightRunner::FightRunner(const Preset& preset, std::uint64_t seed, QObject* parent)
    : QObject(parent), m_preset(preset), m_seed(seed),
      m_fight(std::make_unique<Fight>(FightLog::of(preset, seed))) {
    holdPicture();
}

FightRunner::~FightRunner() = default;

void FightRunner::setPreset(const Preset& preset) {
    if (!std::exchange(m_preset, preset).follows(preset.schema())) {
        if (preset.follows(m_fight->ruleSet().schema()))
            emit stateChanged(); // A replay came first, and its preset has now followed.
        else
            wait();
    }
    applyEdits();
    if (m_mode == Mode::Waiting)
        holdPicture();
    emit presetChanged();
    emit moved();
}

const Preset& FightRunner::looks() const {
    return m_preset.follows(m_fight->ruleSet().schema()) ? m_preset : m_fight->preset();
}

void FightRunner::wait() {
    replaceFight(std::make_unique<Fight>(FightLog::of(m_preset, m_seed)), Mode::Waiting, {});
}

void FightRunner::start(std::optional<StartPoint> from, double leadIn) {
    FightLog log = FightLog::of(m_preset, m_seed);
    log.start = from;
    replaceFight(std::make_unique<Fight>(std::move(log)), Mode::Live, {.leadIn = leadIn});
    ++m_seed; // Each attempt meets its own rocks, and the first is the one that --seed names.
}

void FightRunner::drill(const Preset& preset, double leadIn) {
    replaceFight(std::make_unique<Fight>(FightLog::of(preset)), Mode::Live,
                 {.drilling = true, .leadIn = leadIn});
}

void FightRunner::skipLeadIn() {
    if (std::exchange(m_leadIn, 0) == 0)
        return;
    m_input.dropPresses();
    emit stateChanged();
}

void FightRunner::review(FightLog log) {
    auto fight = std::make_unique<Fight>(std::move(log));
    fight->seek(0);
    replaceFight(std::move(fight), Mode::Reviewing, {.paused = true});
}

void FightRunner::rehearse(FightLog log) {
    auto fight = std::make_unique<Fight>(std::move(log));
    fight->seek(m_rehearsing ? m_fight->position() : 0);
    replaceFight(std::move(fight), Mode::Reviewing, {.paused = m_rehearsing && m_paused, .rehearsing = true});
    setLoop(Span{0, m_fight->length()});
}

void FightRunner::showMoment(Tick tick) {
    if (m_mode == Mode::Waiting)
        return;
    m_beforeMoment = m_beforeMoment.value_or(ViewAids{m_speed, m_hitShapesShown});
    const Span range{tick - momentLeadIn, tick + momentLeadOut};
    seek(range.begin);
    setLoop(range);
    setSpeed(momentSpeed);
    setHitShapesShown(true);
    setPaused(false);
}

void FightRunner::setPaused(bool paused) {
    if (paused == m_paused)
        return;
    m_paused = paused;
    holdPicture();
    m_clock.stop();
    m_input.dropPresses();
    emit stateChanged();
    emit moved();
}

bool FightRunner::playing() const {
    return m_mode != Mode::Waiting && !m_paused && (!m_fight->over() || m_loop);
}

void FightRunner::play() {
    if (m_mode == Mode::Waiting)
        start();
    else if (atOpenEnd())
        takeOver();
    else if (m_fight->over() && !m_loop)
        seek(0);
    setPaused(false);
}

void FightRunner::seek(Tick tick) {
    if (m_mode == Mode::Waiting)
        return;
    const bool wasOver = m_fight->over();
    jumpTo(tick);
    m_clock.stop();
    if (std::exchange(m_mode, Mode::Reviewing) != Mode::Reviewing || wasOver != m_fight->over())
        emit stateChanged();
    emit moved();
}

void FightRunner::stepForward() {
    if (m_mode == Mode::Waiting)
        start();
    else if (atOpenEnd())
        takeOver();
    setPaused(true);
    playTick(Moment::max());
    holdPicture();
    emit moved();
}

void FightRunner::stepBack() {
    if (m_mode == Mode::Waiting)
        return;
    setPaused(true);
    seek(m_fight->position() - 1);
}

void FightRunner::takeOver() {
    if (m_mode != Mode::Reviewing || m_fight->over())
        return;
    if (m_rehearsing) // It is no fight to go on with.
        return start();
    if (!m_fight->atEnd())
        emit aboutToLoseFight();
    endMoment();
    m_fight->cut();
    m_finale = false;
    m_mode = Mode::Live;
    m_loop.reset();
    m_paused = false;
    m_clock.stop();
    m_input.dropPresses();
    applyEdits();
    holdPicture();
    emit fightChanged();
    emit stateChanged();
}

void FightRunner::setLoop(std::optional<Span> range) {
    if (range)
        range = Span{std::max(range->begin, 0), std::min(range->end, m_fight->length())};
    m_loop = range && range->length() > 0 ? range : std::nullopt;
    if (m_loop)
        seek(m_loop->covers(m_fight->position()) ? m_fight->position() : m_loop->begin);
    else
        endMoment();
    emit stateChanged();
}

void FightRunner::setSpeed(double speed) {
    m_speed = speed;
    m_clock.setSpeed(m_speed * m_gameSpeed);
    emit stateChanged();
}

void FightRunner::setGameSpeed(double speed) {
    m_gameSpeed = speed;
    m_clock.setSpeed(m_speed * m_gameSpeed);
}

void FightRunner::setInvincible(bool on) {
    m_invincible = on;
    applyEdits();
    emit stateChanged();
}

void FightRunner::setHitShapesShown(bool shown) {
    m_hitShapesShown = shown;
    emit stateChanged();
    emit moved();
}

void FightRunner::advance(Moment now) {
    if (!animating())
        return;
    const double seconds = m_clock.advance(now);
    const bool standing = m_mode == Mode::Waiting || m_fight->over() || m_leadIn > 0;
    const double realSeconds = seconds / (m_speed * m_gameSpeed);
    if (m_leadIn > realSeconds && !m_input.holdsPress())
        m_leadIn -= realSeconds;
    else if (m_leadIn > 0)
        skipLeadIn();
    else if (standing)
        m_idleSeconds += hasFinale() ? realSeconds : seconds;
    // A loop that ends with the fight lingers on the last blow.
    if (m_loop && m_idleSeconds >= toSeconds(momentLeadOut))
        jumpTo(m_loop->begin);
    while (const std::optional<Moment> due = m_clock.takeTick())
        if (!standing && !m_fight->over())
            playTick(*due);
    if (m_mode != Mode::Live)
        m_input.dropPresses();
    emit moved();
}

bool FightRunner::animating() const {
    return !m_paused &&
           (!m_fight->over() || m_loop || m_idleSeconds < aftermathSeconds + (m_finale ? finaleSeconds : 0));
}

double FightRunner::fraction() const {
    return m_paused || m_fight->over() ? 1 : m_clock.fraction();
}

void FightRunner::endMoment() {
    if (const std::optional<ViewAids> before = std::exchange(m_beforeMoment, {})) {
        m_speed = before->speed;
        m_hitShapesShown = before->hitShapes;
        m_clock.setSpeed(m_speed * m_gameSpeed);
    }
}

void FightRunner::replaceFight(std::unique_ptr<Fight> fight, Mode mode, Occasion occasion) {
    emit aboutToLoseFight();
    endMoment();
    m_fight = std::move(fight);
    holdPicture();
    m_mode = mode;
    m_rehearsing = occasion.rehearsing;
    m_drilling = occasion.drilling;
    m_leadIn = occasion.leadIn;
    m_finale = false;
    m_paused = occasion.paused;
    m_loop.reset();
    m_idleSeconds = 0;
    m_clock.stop();
    m_input.dropPresses();
    applyEdits();
    emit fightChanged();
    emit stateChanged();
    emit moved();
}

void FightRunner::playTick(Moment due) {
    m_leadIn = 0;
    if (m_mode == Mode::Reviewing) {
        if (m_loop && m_fight->position() >= m_loop->end)
            jumpTo(m_loop->begin);
        else if (m_fight->atEnd() && !m_fight->over())
            setPaused(true);
    }
    holdPicture();
    const std::span<const Event> played =
        m_mode == Mode::Live ? m_fight->play(inputFor(due)) : m_fight->replay();
    if (m_standIn && m_mode == Mode::Live && m_fight->over())
        m_standIn(*m_fight); // The last blow has a lesson too.
    // A copy: a listener may replace the fight.
    for (const Event& event : std::vector(played.begin(), played.end())) {
        if (event.type == EventType::Level)
            holdPicture();
        if (m_hitStop && isBlow(event.type) && !m_rehearsing) {
            m_clock.hold(hitStopSeconds);
            holdPicture();
        }
        emit happened(event);
        if (event.type == EventType::End)
            emit stateChanged();
    }
}

Input FightRunner::inputFor(Moment due) {
    const Input pressed = m_input.take(due); // Taken either way, so that the queue does not grow.
    return m_standIn ? m_standIn(*m_fight) : pressed;
}

bool FightRunner::atOpenEnd() const {
    return m_mode == Mode::Reviewing && m_fight->atEnd() && !m_fight->over() && !m_loop;
}

void FightRunner::jumpTo(Tick tick) {
    m_fight->seek(tick);
    holdPicture();
    m_idleSeconds = hasFinale() ? finaleSeconds : 0; // It has been seen.
    m_leadIn = 0;
}

void FightRunner::applyEdits() {
    if (m_mode == Mode::Reviewing || m_drilling || m_fight->over())
        return;
    if (m_preset.follows(m_fight->ruleSet().schema()))
        m_fight->revise(m_preset);
    m_fight->setInvincible(m_invincible);
}

void FightRunner::holdPicture() {
    m_fight->simulation().copyWorldTo(m_previous);
    m_previousTick = m_fight->position();
}

} // namespace golem
