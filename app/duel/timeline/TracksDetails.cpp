#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/duel/timeline/DuelWords.h"
#include "app/duel/timeline/TracksPicture.h"
#include "app/studio/timeline/Painting.h"
#include "game/duel/DuelFight.h"
#include "game/duel/analysis/Plan.h"

namespace golem {
namespace {

using namespace timeline;

constexpr Tick nearMiss = toTicks(0.5);

QString pressDetails(const Press& press, bool combo) {
    const QString name = press.button == Button::Dodge   ? QObject::tr("Dodge")
                         : press.button == Button::Jump  ? QObject::tr("Jump")
                         : press.button == Button::Guard ? QObject::tr("Guard")
                         : press.button == Button::Heal  ? QObject::tr("Heal")
                         : combo                         ? QObject::tr("Swing")
                                                         : QObject::tr("Counter");
    const char* const refusals[] = {"",
                                    "Refused: no opening.",
                                    "Refused: too far from the boss.",
                                    "Refused: not ready yet.",
                                    "Refused: no stamina.",
                                    "Refused: stunned."};
    const QString line = QObject::tr("%1 pressed %2").arg(name, TracksCanvas::momentText(press.tick));
    if (press.outcome == Press::Outcome::Deferred)
        return line + '\n' +
               (press.button == Button::Jump ? QObject::tr("The hero could not jump.")
                                             : QObject::tr("Early, so it was kept."));
    return press.outcome == Press::Outcome::Refused ? line + '\n' + QObject::tr(refusals[int(press.refusal)])
                                                    : line;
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
    const duel::Tuning& tuning = duel::tuningAt(fight, event.tick);
    if (track == Track::Invulnerability)
        return "hero.dodge.invulnerable";
    if (track == Track::Blows && (event.attack == contactAttack || event.type == EventType::Heal))
        return event.attack == contactAttack ? "boss.contactDamage" : "hero.heal.amount";
    if (track == Track::Blows && event.attack != noAttack)
        return attackField(tuning, event.attack,
                           tuning.attacks[event.attack].laidOut
                               ? "hits." + std::to_string(std::max(event.part, 0)) + ".damage"
                               : "damage");
    if (track == Track::Blows)
        return event.type == EventType::Counter ? "hero.counter.damage" : "hero.combo.damage";
    if (track == Track::Phases || event.phase == Phase::Stun || event.phase == Phase::Stagger)
        return timingField(tuning, event.phase, event.attack, event.stage);
    const std::span<const TrackBar> recovery = between(tracks.phases, event.tick, event.tick);
    const int attack = recovery.empty() ? noAttack : recovery.front().event.attack;
    return attack == noAttack ? std::string() : attackField(tuning, attack, "opening");
}

QString TracksPicture::nameOf(Track track, const Event& event) const {
    if (track == Track::Phases)
        return phaseTitle(duel::tuningAt(fight, event.tick), event.phase, event.attack, event.stage);
    return track == Track::Openings ? QObject::tr("OPENING") : QObject::tr("INVULNERABLE");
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
        return press ? pressDetails(*press,
                                    duel::tuningAt(fight, press->tick).hero.offence == duel::Offence::Combo)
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
        return QObject::tr("Resolve %1, golem core %2\n%3")
            .arg(localNumber(pointAt(tracks.heroHealth, tick).health, 2),
                 localNumber(pointAt(tracks.bossHealth, tick).health, 2), momentText(tick));
    }
    const TrackBar* bar = barAt(bars(*track), x);
    if (!bar)
        return {};
    const bool named = bar->event.attack != noAttack && bar->event.phase != Phase::Strike;
    QString text =
        nameOf(*track, bar->event) +
        (named ? " (" + QString::fromStdString(duel::attackName(fight, bar->event)) + ')' : QString()) +
        ", " + document.timeText(toSeconds(bar->span.length()));
    if (bar->span.length() < bar->event.ticks)
        text += QObject::tr(" of %1").arg(document.timeText(toSeconds(bar->event.ticks)));
    const QString why = track == Track::Phases ? reasonInFull(bar->event.reason) : QString();
    return text + '\n' + momentText(bar->span.begin) + (why.isEmpty() ? why : '\n' + why);
}

QString TracksPicture::blowDetails(const Event& event) const {
    const QString attack = QString::fromStdString(duel::attackName(fight, event));
    const QString damage = localNumber(event.damage, 2);
    const QString where =
        '\n' + QObject::tr("%1, %2 units from the boss")
                   .arg(momentText(event.tick), localNumber(distance(event.heroAt, event.otherAt), 2));
    if (event.type == EventType::Evade)
        return QObject::tr("Avoided %1").arg(attack) + where;
    if (event.type == EventType::Parry)
        return QObject::tr("Parried %1").arg(attack) + where;
    if (event.type == EventType::Block)
        return QObject::tr("Blocked %1, taking %2").arg(attack, damage) + where;
    if (event.type == EventType::Heal)
        return QObject::tr("Healed to %1").arg(localNumber(event.heroHealth, 2)) + where;
    if (event.type == EventType::SwordGlance)
        return QObject::tr("The sword glanced off") + where;
    if (event.type != EventType::Hit)
        return QObject::tr("Struck the boss for %1, leaving %2")
                   .arg(damage, localNumber(event.otherHealth, 2)) +
               where;

    QString text =
        QObject::tr("Hit by %1 for %2, leaving %3").arg(attack, damage, localNumber(event.heroHealth, 2)) +
        where;
    for (const TrackBar& dodge :
         between(tracks.invulnerability, event.tick - nearMiss, event.tick + nearMiss)) {
        if (event.attack != contactAttack &&
            !duel::tuningAt(fight, event.tick).attacks[event.attack].hits[std::max(event.part, 0)].rollAvoids)
            return text + '\n' + QObject::tr("A roll does not avoid this attack.");
        if (dodge.span.end <= event.tick)
            text += '\n' + QObject::tr("A dodge came %1 too early.")
                               .arg(document.timeText(toSeconds(event.tick + 1 - dodge.span.end)));
        else if (dodge.span.begin > event.tick)
            text += '\n' + QObject::tr("A dodge came %1 too late.")
                               .arg(document.timeText(toSeconds(dodge.span.begin - event.tick)));
    }
    return text;
}

} // namespace golem
