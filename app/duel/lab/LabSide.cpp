#include "app/duel/lab/LabSide.h"

#include "app/common/document/Wording.h"
#include "game/duel/DuelFight.h"
#include "game/duel/lab/Words.h"
#include "game/preset/BuiltIns.h"

namespace golem {
namespace {

using Kind = lab::Beat::Kind;

constexpr Tick longestStrip = 14 * ticksPerSecond;
/// A longer fight's strip moves on by this much, which keeps the last few seconds in sight.
constexpr Tick stripJump = 9 * ticksPerSecond;

/// Of the strip. Anything shorter could not be seen, and a boss can be made of thousands of them.
constexpr double shortestBlock = 0.008;

QString labelOf(const lab::Beat& beat) {
    switch (beat.kind) {
    case Kind::Attack:
        return toQString(beat.name);
    case Kind::Opening:
        return QObject::tr("open %1").arg(toQString(lab::lengthText(beat.planned)));
    case Kind::Transition:
        return QObject::tr("PHASE %1").arg(beat.stage + 1);
    case Kind::Gap:
    case Kind::Reel:
        break;
    }
    return toQString(lab::lengthText(beat.planned));
}

} // namespace

LabSide::LabSide() : m_runner(builtInPreset("trial")) {
    m_runner.setPaused(true);
    connect(&m_runner, &FightRunner::happened, this, [this](const Event& event) {
        if (m_runner.mode() == FightRunner::Mode::Live) {
            m_story.note(event, m_runner.fight());
            m_summary = toQString(m_story.tally());
        }
        tell();
    });
    connect(&m_runner, &FightRunner::moved, this, [this] {
        if (shownTicks() != m_laidOut)
            layOutStrip();
        emit moved();
    });
}

bool LabSide::revealing() const {
    const Tick position = m_runner.fight().position();
    const lab::Beats& beats = m_story.beats();
    const auto beat =
        std::ranges::partition_point(beats, [&](const lab::Beat& each) { return each.span.end < position; });
    return m_runner.mode() == FightRunner::Mode::Reviewing && beat != beats.end() && beat->wide &&
           beat->judgedAt < position;
}

double LabSide::playhead() const {
    return double(m_runner.fight().position() - m_laidOut.begin) / m_stripLength;
}

void LabSide::watch(const lab::Clip& clip, Tick length) {
    m_runner.setHitStop(false); // It would put the sides out of step.
    show(clip, length);
}

void LabSide::rewind() {
    m_runner.setPaused(true);
    m_runner.seek(m_begin);
    tell();
}

void LabSide::play(const FightLog& log, lab::Story::Focus focus) {
    m_runner.setHitStop(!m_fight.reducedMotion());
    show({.log = log, .story = lab::Story(focus)}, longestStrip);
    m_runner.takeOver();
    m_runner.setPaused(true);
}

void LabSide::show(const lab::Clip& clip, Tick length) {
    m_story = clip.story;
    m_summary = toQString(clip.summary);
    m_begin = clip.begin;
    m_stripLength = std::clamp(length, 1, longestStrip);
    m_runner.review(clip.log);
    m_runner.setPreset(clip.log.revisions.front().preset);
    rewind();
}

Span LabSide::shownTicks() const {
    const Tick beyond = std::max(0, m_runner.fight().position() - m_begin - m_stripLength);
    const Tick begin = m_begin + (beyond + stripJump - 1) / stripJump * stripJump;
    return {begin, begin + m_stripLength};
}

void LabSide::tell() {
    const lab::Caption caption = m_story.captionBefore(std::max(m_runner.fight().position(), m_begin + 1));
    m_caption = toQString(caption.text);
    m_tone = Tone(caption.tone);
    emit told();
    layOutStrip();
}

void LabSide::layOutStrip() {
    const Fight& fight = m_runner.fight();
    m_laidOut = shownTicks();
    const auto share = [this](Tick tick) {
        return std::clamp(double(tick - m_laidOut.begin) / m_stripLength, 0.0, 1.0);
    };
    QVariantList blocks;
    QVariantList gaps;
    const lab::Beats& beats = m_story.beats();
    const auto first =
        std::ranges::partition_point(beats, [&](const lab::Beat& beat) { return share(beat.span.end) == 0; });
    const auto last = std::ranges::partition_point(
        beats, [&](const lab::Beat& beat) { return share(beat.span.begin) < 1; });
    for (const lab::Beat& beat : std::span(first, last)) {
        if (beat.kind == Kind::Reel || share(beat.span.end) - share(beat.span.begin) < shortestBlock)
            continue;
        QVariantMap block{
            {"label", labelOf(beat)}, {"from", share(beat.span.begin)}, {"to", share(beat.span.end)}};
        if (beat.kind == Kind::Gap) {
            if (timesGaps())
                gaps << block;
            continue;
        }
        const bool judged = beat.judgedAt && *beat.judgedAt < fight.position();
        block["mark"] = !judged ? "" : beat.wentWell() ? "OK" : "X";
        block["tone"] = int(!judged ? Plain : beat.wentWell() ? Good : Bad);
        block["opening"] = beat.kind == Kind::Opening;
        block["colour"] =
            beat.kind == Kind::Transition ? toQString(duel::tuningOf(fight).stages[beat.stage].colour) : "";
        blocks << block;
    }
    if (blocks == m_blocks && gaps == m_gaps)
        return;
    m_blocks = blocks;
    m_gaps = gaps;
    emit blocksChanged();
}

} // namespace golem
