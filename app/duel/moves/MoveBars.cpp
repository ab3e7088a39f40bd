#include "app/duel/moves/MoveBars.h"

#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "game/duel/analysis/Plan.h"
#include "game/duel/fields/Composing.h"
#include <QObject>

namespace golem {
namespace {

using playtest::Changes;
using Place = TimeGrip::Place;

class BarBuilder {
public:
    BarBuilder(MoveBars& made, const Preset& preset, const Move& move)
        : m_made(made), m_preset(preset), m_move(move), m_strikeBegins(toTicks(move.values.windupSeconds)) {}

    void addPhases() {
        const duel::AttackTuning& attack = m_move.values;
        const Tick strikeEnds = m_strikeBegins + attack.strike;
        m_made.trackNames << QObject::tr("The boss");
        addPhase(Phase::Windup, {0, m_strikeBegins}, 0);
        addPhase(Phase::Strike, {m_strikeBegins, strikeEnds}, shortestStrike(m_preset, m_move.name));
        addPhase(Phase::Recover, {strikeEnds, strikeEnds + attack.recover}, 0);
    }

    void addHit(int index) {
        const duel::Hit& hit = m_move.values.hits[index];
        const auto path = [&](const char* field) { return m_move.pathOf(index, field); };
        const Tick live = m_strikeBegins + hit.at;
        const Tick shown = hit.warning == duel::unset ? 0 : std::max(live - hit.warning, 0);
        m_made.trackNames << QObject::tr("Hit %1: %2")
                                 .arg(index + 1)
                                 .arg(toQString(std::get<std::string>(m_preset.at(path("shape")))));
        // Dragged back to the start of the windup, a warning follows that again.
        const auto warnFrom = [field = path("warning"), snap = snapper(), all = toSeconds(live),
                               was = toSeconds(live - shown)](double by) {
            return Changes{{field, was - by >= all ? Value() : snap(was - by)}};
        };
        add({.span = {shown, live},
             .colour = colours::of(Phase::Windup),
             .name = QObject::tr("warning"),
             .path = path("warning"),
             .faint = true,
             .grips = {{Place::Start, path("warning"), warnFrom}}});
        for (int copy = hit.copies - 1; copy > 0 && hit.interval > 0; --copy) {
            const auto spread = [field = path("interval"), snap = snapper(),
                                 was = m_preset.number(path("interval")),
                                 copy](double by) { return Changes{{field, snap(was + by / copy)}}; };
            const Tick begin = live + copy * hit.interval;
            add({.span = {begin, begin + hit.active},
                 .colour = colours::hit,
                 .path = path("interval"),
                 .faint = true,
                 .grips = {{Place::Body, path("interval"), spread}}});
        }
        const QString damage = localNumber(hit.damage, 2) + " HP" +
                               (hit.copies > 1 ? QString(" ×%1").arg(hit.copies) : QString());
        add({.span = {live, live + hit.active},
             .colour = colours::hit,
             .name = damage,
             .path = path("at"),
             .grips = gripsOf(path("at"), path("active"), m_preset.number(path("active")))});
    }

    void addAdvance() {
        const duel::Advance& advance = m_move.values.advance;
        if (advance.distance == 0 && !advance.leaps)
            return;
        const Span span = advance.within(m_move.values.strike);
        m_made.trackNames << QObject::tr(advance.leaps ? "Leap" : "Advance");
        add({.span = {m_strikeBegins + span.begin, m_strikeBegins + span.end},
             .colour = colours::boss,
             .name = QObject::tr("%1 units").arg(localNumber(advance.distance, 2)),
             .path = m_move.pathOf("advance.at"),
             .grips = gripsOf(m_move.pathOf("advance.at"), m_move.pathOf("advance.duration"),
                              toSeconds(span.length()))});
    }

private:
    std::function<double(double)> snapper() const {
        return [rate = m_preset.frameRate()](double seconds) { return nudged(seconds, 0, rate); };
    }

    void add(MoveBar bar) {
        bar.track = int(m_made.trackNames.size()) - 1;
        m_made.bars.push_back(std::move(bar));
    }

    void addPhase(Phase phase, Span span, double least) {
        const std::string path = m_move.pathOf(phaseName(phase));
        const auto retime = [path, least, snap = snapper(), was = m_preset.number(path)](double by) {
            return Changes{{path, std::max(snap(was + by), least)}};
        };
        add({.span = span,
             .colour = colours::of(phase),
             .name = QString(phaseName(phase)).toUpper(),
             .path = path,
             .grips = {{Place::End, path, retime}}});
    }

    /// For something that begins within the strike. Dragging its start leaves its end where it is.
    std::vector<TimeGrip> gripsOf(const std::string& startPath, const std::string& lengthPath,
                                  double length) const {
        const auto snap = snapper();
        const double start = m_preset.number(startPath);
        const double latest = m_preset.number(m_move.pathOf("strike"));
        const double frame = snap(1 / m_preset.frameRate());
        const auto trim = [=](double by) {
            const double at = std::min({snap(start + by), latest, snap(start + length - frame)});
            return Changes{{startPath, at}, {lengthPath, std::max(snap(start + length - at), frame)}};
        };
        return {{Place::Body, startPath,
                 [=](double by) { return Changes{{startPath, std::min(snap(start + by), latest)}}; }},
                {Place::Start, startPath, trim},
                {Place::End, lengthPath,
                 [=](double by) { return Changes{{lengthPath, std::max(snap(length + by), frame)}}; }}};
    }

    MoveBars& m_made;
    const Preset& m_preset;
    const Move& m_move;
    Tick m_strikeBegins;
};

} // namespace

MoveBars::MoveBars(const Preset& preset, const Move& move) {
    BarBuilder builder(*this, preset, move);
    builder.addPhases();
    for (int hit = 0; hit < move.values.hits.size(); ++hit)
        builder.addHit(hit);
    builder.addAdvance();
}

} // namespace golem
