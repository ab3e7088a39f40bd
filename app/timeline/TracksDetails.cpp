#include "app/document/Document.h"
#include "app/document/Wording.h"
#include "app/timeline/Painting.h"
#include "app/timeline/TracksPicture.h"
#include "game/analysis/Plan.h"

namespace golem {
namespace {

using namespace timeline;

constexpr Tick nearMiss = toTicks(0.5);

QString tr(const char* text) {
    return QObject::tr(text);
}

QString pressDetails(const Press& press, bool combo) {
    const QString name = press.button == Button::Dodge  ? tr("Dodge")
                         : press.button == Button::Jump ? tr("Jump")
                         : combo                        ? tr("Swing")
                                                        : tr("Counter");
    const char* const refusals[] = {"", "Refused: no opening.", "Refused: too far from the boss.",
                                    "Refused: not ready yet."};
    const QString line = tr("%1 pressed %2").arg(name, TracksCanvas::momentText(press.tick));
    if (press.outcome == Press::Outcome::Deferred)
        return line + '\n' +
               (press.button == Button::Jump ? tr("The hero could not jump.") : tr("Early, so it was kept."));
    return press.outcome == Press::Outcome::Refused ? line + '\n' + tr(refusals[int(press.refusal)]) : line;
}

} // namespace

std::optional<Track> TracksPicture::trackAt(QPointF point) const {
    for (int track = 0; track <= int(Track::Health); ++track)
        if (isOn(lane(Track(track)), point))
            return Track(track);
    return {};
}

const std::vector<TrackBar>& TracksPicture::bars(Track track) const {
    return track == Track::Phases ? tracks.phases
                                  : (track == Track::Openings ? tracks.openings : tracks.invulnerability);
}

std::string TracksPicture::fieldOf(Track track, const Event& event) const {
    const duel::Tuning& tuning = fight.tuningAt(event.tick);
    if (track == Track::Invulnerability)
        return "hero.dodge.invulnerable";
    if (track == Track::Blows && event.attack != noAttack)
        return attackField(tuning, event.attack, "damage");
    if (track == Track::Blows)
        return event.type == EventType::Counter ? "hero.counter.damage" : "hero.combo.damage";
    if (track == Track::Phases || event.phase == Phase::Stun)
        return timingField(tuning, event.phase, event.attack, event.stage);
    const std::span<const TrackBar> recovery = between(tracks.phases, event.tick, event.tick);
    const int attack = recovery.empty() ? noAttack : recovery.front().event.attack;
    return attack == noAttack ? std::string() : attackField(tuning, attack, "opening");
}

QString TracksPicture::nameOf(Track track, const Event& event) const {
    if (track == Track::Phases)
        return phaseName(fight.tuningAt(event.tick), event.phase, event.attack, event.stage);
    return track == Track::Openings ? tr("OPENING") : tr("INVULNERABLE");
}

std::string TracksPicture::fieldAt(QPointF point) const {
    const std::optional<Track> track = trackAt(point);
    if (const Event* blow = markAt(tracks.blows, point.x()); blow && track == Track::Blows)
        return fieldOf(*track, *blow);
    const TrackBar* bar = track && track < Track::Presses ? barAt(bars(*track), point.x()) : nullptr;
    return bar ? fieldOf(*track, bar->event) : std::string();
}

QString TracksPicture::details(QPointF point) const {
    const std::optional<Track> track = trackAt(point);
    const double x = point.x();
    if (!track)
        return {};
    if (track == Track::Presses) {
        const Press* press = markAt(tracks.presses, x);
        return press ? pressDetails(*press, fight.tuningAt(press->tick).hero.offence == duel::Offence::Combo)
                     : QString();
    }
    if (track == Track::Blows) {
        const Event* blow = markAt(tracks.blows, x);
        return blow ? blowDetails(*blow) : QString();
    }
    if (track == Track::Health) {
        if (QString edit = editAt(x); !edit.isEmpty())
            return edit;
        const Tick tick = tickAt(x);
        return tr("Resolve %1, golem core %2\n%3")
            .arg(localNumber(pointAt(tracks.heroHealth, tick).health, 2),
                 localNumber(pointAt(tracks.bossHealth, tick).health, 2), momentText(tick));
    }
    const TrackBar* bar = barAt(bars(*track), x);
    if (!bar)
        return {};
    const bool named = bar->event.attack != noAttack && bar->event.phase != Phase::Strike;
    QString text = nameOf(*track, bar->event) +
                   (named ? " (" + QString::fromStdString(fight.attackName(bar->event)) + ')' : QString()) +
                   ", " + document.timeText(toSeconds(bar->span.length()));
    if (bar->span.length() < bar->event.ticks)
        text += tr(" of %1").arg(document.timeText(toSeconds(bar->event.ticks)));
    return text + '\n' + momentText(bar->span.begin);
}

QString TracksPicture::blowDetails(const Event& event) const {
    const QString attack = QString::fromStdString(fight.attackName(event));
    const QString damage = localNumber(event.damage, 2);
    const QString where =
        '\n' + tr("%1, %2 units from the boss")
                   .arg(momentText(event.tick), localNumber(distance(event.heroAt, event.bossAt), 2));
    if (event.type == EventType::Evade)
        return tr("Avoided %1").arg(attack) + where;
    if (event.type == EventType::SwordGlance)
        return tr("The sword glanced off") + where;
    if (event.type != EventType::Hit)
        return tr("Struck the boss for %1, leaving %2").arg(damage, localNumber(event.bossHealth, 2)) + where;

    QString text =
        tr("Hit by %1 for %2, leaving %3").arg(attack, damage, localNumber(event.heroHealth, 2)) + where;
    for (const TrackBar& dodge :
         between(tracks.invulnerability, event.tick - nearMiss, event.tick + nearMiss)) {
        if (!fight.tuningAt(event.tick).attacks[event.attack].rollAvoids)
            return text + '\n' + tr("A roll does not avoid this attack.");
        if (dodge.span.end <= event.tick)
            text += '\n' + tr("A dodge came %1 too early.")
                               .arg(document.timeText(toSeconds(event.tick + 1 - dodge.span.end)));
        else if (dodge.span.begin > event.tick)
            text += '\n' + tr("A dodge came %1 too late.")
                               .arg(document.timeText(toSeconds(dodge.span.begin - event.tick)));
    }
    return text;
}

} // namespace golem
