#include "app/duel/lab/Lab.h"

#include "app/common/document/Wording.h"
#include "game/duel/lab/Tricks.h"
#include "game/duel/lab/Words.h"

namespace golem {
namespace {

using namespace std::chrono_literals;

constexpr auto beforeLooping = 2200ms;
constexpr auto beforePlaying = 1200ms;
/// For the last presses of a fight to die away before they could choose from a menu.
constexpr double aftermathSeconds = 1.3;

int comparisonPage() {
    return int(lab::tricks().size());
}

} // namespace

Lab::Lab(const Document& document, const FightRunner& game) : m_comparison(document, game) {
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &Lab::goOn);
    connect(&m_comparison, &Comparison::staged, this, &Lab::show);
    connect(&m_comparison, &Comparison::emptied, this, [this] {
        m_listing = false;
        become(Empty);
    });
}

QStringList Lab::titles() {
    QStringList titles;
    for (const lab::Trick& trick : lab::tricks())
        titles << toQString(trick.title);
    return titles << tr("Compare your own");
}

bool Lab::comparing() const {
    return m_page == comparisonPage();
}

QString Lab::sentence() const {
    if (!comparing())
        return toQString(lab::tricks()[m_page].sentence);
    if (m_activity == Empty || m_pair[0].begin == 0)
        return {};
    return tr("The fights are alike until %1, so both are shown from there.")
        .arg(toQString(lab::wholeSecondsText(m_pair[0].begin)));
}

QString Lab::credit() const {
    if (comparing())
        return {};
    const lab::StandInSetup& setup = lab::tricks()[m_page].setup;
    return tr("Both sides: the %1 stand-in, seed %2")
        .arg(toQString(standInName(setup.player)))
        .arg(setup.seed);
}

void Lab::setSolo(bool solo) {
    m_solo = solo;
    emit changed();
}

void Lab::lookLike(const FightModel& fight) {
    for (LabSide& side : m_sides) {
        side.fight()->setQuality(fight.quality());
        side.fight()->setReducedMotion(fight.reducedMotion());
        side.fight()->setColourBlind(fight.colourBlind());
    }
}

void Lab::advance(Moment now) {
    if (!animating())
        return;
    for (LabSide& side : m_sides)
        side.runner().advance(now);
    if (m_activity == Playing && m_played->runner().idleSeconds() >= aftermathSeconds) {
        m_activity = Finished;
        emit changed();
    } else if (m_demonstrating && (left()->runner().paused() || right()->runner().paused())) {
        goOn();
    } else if (m_activity == Watching && !animating()) {
        m_rest.start(beforeLooping);
    }
}

bool Lab::animating() const {
    return m_sides[0].animating() || m_sides[1].animating();
}

void Lab::open(int page) {
    const int pages = comparisonPage() + 1;
    m_page = (page + pages) % pages;
    m_listing = false;
    m_played = nullptr;
    if (comparing())
        become(Empty);
    else
        show(lab::stage(lab::tricks()[m_page]));
    m_comparison.setActive(comparing());
}

void Lab::compare() {
    m_solo = false;
    m_comparison.useLastSave();
    open(comparisonPage());
}

void Lab::close() {
    m_solo = false;
    m_played = nullptr;
    m_comparison.setActive(false);
    become(Closed);
}

void Lab::replay() {
    m_played = nullptr;
    const auto length = [](const lab::Clip& clip) { return Tick(clip.log.inputs.size()) - clip.begin; };
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        m_sides[side].runner().setGameSpeed(1);
        m_sides[side].watch(m_pair[side], std::max(length(m_pair[0]), length(m_pair[1])));
    }
    become(Watching);
    goOn();
}

void Lab::play(LabSide* side) {
    replay();
    const lab::Clip& clip = m_pair[side - m_sides.data()];
    side->runner().setGameSpeed(m_gameSpeed);
    side->play(lab::toPlay(clip), clip.story.focus());
    m_played = side;
    resume();
}

void Lab::interrupt() {
    if (fighting() && !m_played->runner().fight().over())
        become(Held);
}

void Lab::resume() {
    become(GettingReady);
    m_rest.start(beforePlaying);
}

void Lab::showLists(bool shown) {
    m_listing = shown;
    replay();
}

void Lab::back() {
    if (m_played || m_listing)
        showLists(false);
    else if (!m_solo)
        close();
}

void Lab::show(const lab::Pair& pair) {
    m_pair = pair;
    replay();
}

void Lab::become(Activity activity) {
    m_rest.stop();
    for (LabSide& side : m_sides)
        side.runner().setPaused(true);
    m_activity = activity;
    emit changed();
}

void Lab::goOn() {
    if (m_activity == GettingReady) {
        become(Playing);
        m_played->runner().setPaused(false);
        return;
    }
    for (LabSide& side : m_sides) {
        side.rewind();
        side.runner().setPaused(m_listing);
    }
}

} // namespace golem
