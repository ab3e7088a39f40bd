#include "game/duel/report/Chart.h"
#include "game/duel/report/Html.h"
#include "game/duel/report/Sections.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace golem::report {
namespace {

using playtest::AttackResult;
using playtest::AttemptResult;

constexpr QSizeF chartSize(400, 230);
/// One for each attack that gets a curve. The others are only in the table.
constexpr std::array attackColours{"#e2602f", "#1f8fcf", "#c79a00", green, "#9655d9", "#d9468f"};
constexpr int mostTimesSeen = 30;

QString colourAt(std::size_t rank) {
    return rank < attackColours.size() ? attackColours[rank] : "#8b93b0";
}

QList<QPointF> hitsBySeen(const AttackResult& attack) {
    QList<QPointF> points;
    for (int seen = 0; seen <= mostTimesSeen && seen < std::ssize(attack.hitsBySeen); ++seen)
        points << QPointF(seen, attack.hitsBySeen[seen].share());
    return points;
}

QString hitsCard(const Study& study) {
    std::vector<int> attacks = study.attacksByDanger();
    const bool all = attacks.size() <= attackColours.size();
    attacks.resize(std::min(attacks.size(), attackColours.size()));
    QPointF reach(4, 0.2);
    for (const int attack : attacks)
        for (const QPointF& point : hitsBySeen(study.learning.attacks[attack]))
            reach = {std::max(reach.x(), point.x()), std::max(reach.y(), point.y())};
    Chart chart(chartSize, {0, reach.x(), "times seen before"}, std::ceil(reach.y() * 5) / 5);
    QString keys;
    for (std::size_t rank = 0; rank < attacks.size(); ++rank) {
        const AttackResult& attack = study.learning.attacks[attacks[rank]];
        const QList<QPointF> points = hitsBySeen(attack);
        chart.curve(points, colourAt(rank));
        for (const QPointF& point : points)
            chart.mark(
                point, colourAt(rank),
                QString("%1, seen %2× before: %3 hit")
                    .arg(QString::fromStdString(attack.name), QString::number(point.x()), percent(point.y())),
                point.x() == 0 ? 3.5 : 1);
        keys += key(colourAt(rank), name(attack.name), "line");
    }
    return card("Hits by times seen",
                QString("The share of uses that hit. It should fall.") +
                    (all ? "" : " These are the six deadliest attacks."),
                chart.element("Hit rate by times seen") + tag("p", keys, "legend"));
}

QString progressCard(const Study& study, const Study* before) {
    Chart chart(chartSize, {1, attemptsStudied, "attempt"});
    const auto plot = [&](const Study& of) {
        QList<QPointF> progress;
        QList<QPointF> wins;
        for (const AttemptResult& attempt : of.learning.attempts) {
            progress << QPointF(double(progress.size() + 1), attempt.progress);
            wins << QPointF(progress.last().x(), attempt.wins.share());
        }
        chart.curve(progress, violet, &of == before);
        chart.curve(wins, green, &of == before);
    };
    if (before)
        plot(*before);
    plot(study);
    for (int number = 1; number <= attemptsStudied; ++number) {
        const AttemptResult& attempt = study.learning.attempts[number - 1];
        const QString title = QString("Attempt %1: ").arg(number);
        const playtest::Interval interval = attempt.wins.interval();
        chart.drawing().line({chart.at(number, interval.low), chart.at(number, interval.high)}, green, 1);
        chart.mark({double(number), attempt.progress}, violet,
                   title + percent(attempt.progress) + " of the boss's health taken");
        chart.mark({double(number), attempt.wins.share()}, green,
                   title + percent(attempt.wins.share()) + " win");
    }
    const QString keys = key(violet, "boss's health taken", "line") +
                         key(green, "wins, with 95% interval", "line") +
                         (before ? key(paper::muted, "before", "dashes") : QString());
    return card("Progress by attempt", "How far the same players get as they try again. It should rise.",
                chart.element("Progress by attempt") + tag("p", keys, "legend"));
}

QString deathsCard(const Study& study) {
    QStringList rows;
    const playtest::Rate& touched = study.learning.contactDeaths;
    const std::int64_t deaths = touched.outOf;
    for (const int attack : study.attacksByDanger()) {
        const AttackResult& result = study.learning.attacks[attack];
        const duel::AttackTuning& values = study.tuning.attacks[attack];
        const QString colour = colourAt(std::size_t(rows.size()));
        rows << row({key(colour, name(result.name), "dot"), paper::rounded(values.windupSeconds) + "&nbsp;s",
                     paper::rounded(values.damage()), percent(result.hits.share()),
                     result.deaths.outOf > 0 ? meter(result.deaths.share(), colour) : "—"});
    }
    const auto wrap = [](const QString& part) {
        return table("attacks", {"Attack", "Windup", "Damage", "Hits", "Deaths"}, part);
    };
    QString hint = deaths > 0 ? "Of " + counted(deaths, "death") + " in all attempts." : "No stand-in died.";
    if (touched.count > 0)
        hint += " Touching the boss caused " + percent(touched.share()) + '.';
    if (deaths > 0 && rows.size() > 1)
        hint += " No one attack should cause most of them.";
    if (const qsizetype unmet = std::ssize(study.tuning.attacks) - rows.size(); unmet > 0)
        hint += " Not listed: " + counted(unmet, "attack") + " that no stand-in met.";
    return card("Deaths by attack", hint, foldedAfter(12, rows, "attack", wrap));
}

} // namespace

QString learningSection(const Study& study, const Study* before) {
    return section("learning", "Learnability",
                   "A boss can be learned if its attacks hit less often the more they are seen, players get "
                   "further with each attempt, and deaths are spread over its attacks. These are the regular "
                   "stand-in's predictions.",
                   tag("div", hitsCard(study) + progressCard(study, before), "cards") + deathsCard(study));
}

} // namespace golem::report
