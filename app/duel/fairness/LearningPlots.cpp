#include "app/duel/fairness/LearningPlots.h"

#include "app/common/style/Colours.h"
#include "app/duel/fairness/FigureText.h"
#include "app/duel/fairness/Plot.h"

#include <algorithm>
#include <array>

namespace golem {
namespace {

using playtest::AttackResult;
using playtest::Rate;

constexpr int mostTimesSeen = 30;
/// One person is either hit or not, so their meetings are pooled to give a rate.
constexpr int meetingsPooled = 4;

QColor colourOf(int attack) {
    constexpr std::array palette{colours::boss,
                                 colours::hero,
                                 colours::opening,
                                 colours::invulnerable,
                                 colours::accent,
                                 colours::muted,
                                 colours::of(Phase::Transition),
                                 colours::problem};
    const auto [lap, place] = std::div(attack, int(palette.size()));
    return palette[std::size_t(place)].darker(lap % 2 == 0 ? 100 : 165);
}

Plot::Mark watchable(QPointF at, const QString& tip, std::optional<playtest::Example> example,
                     const Learning& learning) {
    if (!example)
        return {.at = at, .tip = tip};
    return {.at = at,
            .tip = tip + '\n' + QObject::tr("Click to watch one of these fights."),
            .open = [watch = learning.watch, shown = *example] { watch(shown); }};
}

void layHitsOver(Plot& plot, const Learning& learning, int attack, int lastSeen) {
    const std::string& name = learning.predicted.attacks[attack].name;
    std::map<int, std::vector<Meeting>> pools;
    for (const Attempt& attempt : learning.logged)
        for (const Meeting& meeting : attempt.meetings)
            if (meeting.attack == name && meeting.seen <= lastSeen)
                pools[meeting.seen / meetingsPooled].push_back(meeting);
    QList<QPointF> points;
    for (const auto& [index, pool] : pools) {
        const Tally tally = tallyByAttack(pool).at(name);
        points << QPointF((pool.front().seen + pool.back().seen) / 2.0, double(tally.hit) / tally.met);
        plot.mark({.at = points.last(),
                   .tip = QObject::tr("Logged: hit by %1 of %2 uses of %3")
                              .arg(tally.hit)
                              .arg(tally.met)
                              .arg(toQString(name))});
    }
    plot.squares(points, colourOf(attack));
}

/// The attack that ended each lost attempt.
Names killersIn(const std::vector<Attempt>& attempts) {
    Names killers;
    for (const Attempt& attempt : attempts) {
        const auto last = std::find_if(attempt.meetings.rbegin(), attempt.meetings.rend(),
                                       [](const Meeting& meeting) { return meeting.hits > 0; });
        if (attempt.result == Result::Defeat && last != attempt.meetings.rend())
            killers.push_back(last->attack);
    }
    return killers;
}

} // namespace

void plotHitsBySeen(Plot& plot, const Learning& learning) {
    const std::vector<AttackResult>& attacks = learning.predicted.attacks;
    int lastSeen = meetingsPooled;
    for (const AttackResult& attack : attacks)
        lastSeen = std::clamp(int(attack.hitsBySeen.size()) - 1, lastSeen, mostTimesSeen);
    plot.reset(Plot::Axis::ofCounts(0, lastSeen), Plot::Axis::ofShares());
    for (int attack = 0; attack < std::ssize(attacks); ++attack) {
        const std::vector<Rate>& curve = attacks[attack].hitsBySeen;
        QList<QPointF> points;
        for (int seen = 0; seen <= lastSeen && seen < std::ssize(curve); ++seen) {
            points << QPointF(seen, curve[seen].share());
            const QString tip =
                QObject::tr("%1, seen %2× before: %3 hit")
                    .arg(toQString(attacks[attack].name), QString::number(seen), rateText(curve[seen]));
            plot.mark(watchable(points.last(), tip, curve[seen].example, learning));
        }
        plot.line(points, colourOf(attack));
        plot.dots(points.mid(0, 1), colourOf(attack), 4);
    }
    for (int attack = 0; attack < std::ssize(attacks); ++attack)
        layHitsOver(plot, learning, attack, lastSeen);
}

void plotDeaths(Plot& plot, const Learning& learning) {
    constexpr int rowHeight = 17;
    constexpr int widestName = 80;
    const std::vector<AttackResult> attacks = learning.predicted.causesOfDeath();
    const int count = int(attacks.size());
    Plot::Axis rows{0.5 - count, 0.5, {}};
    for (int attack = count - 1; attack >= 0; --attack) {
        QString name =
            plot.fontMetrics().elidedText(toQString(attacks[attack].name), Qt::ElideMiddle, widestName);
        // An axis drops a label that it already has, and two long names can be cut to the same one.
        while (std::ranges::count(rows.labels, name, &std::pair<double, QString>::second) > 0)
            name.prepend(QChar::Nbsp);
        rows.labels.emplace_back(-attack, name);
    }
    plot.setMinimumHeight(std::max(90, 35 + rowHeight * count));
    plot.reset({-0.02, 1.1, Plot::Axis::ofShares().labels}, rows);

    const Names killers = killersIn(learning.logged);
    for (int attack = 0; attack < count; ++attack) {
        const Rate& deaths = attacks[attack].deaths;
        const QString name = toQString(attacks[attack].name);
        // A stub even at 0, since the bars are also the key to the attacks' colours.
        const QPointF end(std::max(deaths.share(), 0.015), -attack);
        plot.line({QPointF(0, end.y()), end}, colourOf(attack), 11);
        const QString tip = deaths.outOf > 0
                                ? QObject::tr("%1 causes %2 of deaths").arg(name, rateText(deaths))
                                : QObject::tr("No stand-in died");
        Plot::Mark bar = watchable(end, tip, deaths.example, learning);
        bar.bar = true;
        plot.mark(bar);
        const auto caused = std::ranges::count(killers, attacks[attack].name);
        if (caused == 0)
            continue;
        const QPointF own(double(caused) / double(killers.size()), end.y());
        plot.squares({own}, colourOf(attack));
        plot.mark(
            {.at = own,
             .tip = QObject::tr("Logged: %1 of %2 deaths by %3").arg(caused).arg(killers.size()).arg(name)});
    }
}

void plotProgress(Plot& plot, const Learning& learning) {
    QList<QPointF> own;
    for (const Attempt& attempt : learning.logged)
        if (attempt.result != Result::Undecided)
            own << QPointF(double(own.size() + 1), attempt.progress);
    const std::vector<playtest::AttemptResult>& attempts = learning.predicted.attempts;
    plot.reset(Plot::Axis::ofCounts(1, std::max(int(attempts.size()), int(own.size()))),
               Plot::Axis::ofShares());

    QList<QPointF> progress;
    QList<QPointF> wins;
    for (const playtest::AttemptResult& attempt : attempts) {
        const auto number = double(wins.size() + 1);
        const QString title = QObject::tr("Attempt %1: ").arg(number);
        const auto fromStart = [](const Rate& rate) {
            return rate.example ? std::optional(playtest::Example{rate.example->fight, 0}) : std::nullopt;
        };
        const Rate usual = std::max({attempt.defeats, attempt.timeouts, attempt.wins},
                                    [](const Rate& a, const Rate& b) { return a.count < b.count; });
        progress << QPointF(number, attempt.progress);
        wins << QPointF(number, attempt.wins.share());
        plot.mark(
            watchable(progress.last(),
                      title + QObject::tr("%1 of the boss's health taken").arg(percent(attempt.progress)),
                      fromStart(usual), learning));
        plot.mark(watchable(wins.last(), title + QObject::tr("%1 win").arg(rateText(attempt.wins)),
                            fromStart(attempt.wins), learning));
        const playtest::Interval interval = attempt.wins.interval();
        plot.line({QPointF(number, interval.low), QPointF(number, interval.high)}, colours::invulnerable, 1);
    }
    plot.line(progress, colours::accent);
    plot.dots(progress, colours::accent);
    plot.line(wins, colours::invulnerable);
    plot.dots(wins, colours::invulnerable);
    plot.squares(own, colours::accent);
    for (const QPointF& point : std::as_const(own))
        plot.mark({.at = point,
                   .tip = QObject::tr("Logged: attempt %1 took %2 of the boss's health")
                              .arg(point.x())
                              .arg(percent(point.y()))});
}

} // namespace golem
