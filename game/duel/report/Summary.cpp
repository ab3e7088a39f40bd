#include "game/duel/players/ModelLimits.h"
#include "game/duel/report/Html.h"
#include "game/duel/report/Sections.h"

namespace golem::report {
namespace {

using namespace playtest;

QString faults(const Study& study) {
    QStringList parts;
    if (const qsizetype errors = study.count(Severity::Error))
        parts << counted(errors, "error");
    if (const qsizetype warnings = study.count(Severity::Warning))
        parts << counted(warnings, "warning");
    return parts.join(" and ");
}

QString winsSentence(const Study& study) {
    const Rate& first = study.first().wins;
    const Rate& last = study.last().wins;
    if (first.count + last.count == 0)
        return "An ordinary player is predicted <b>not to win</b>, on the first attempt or the fifth.";
    if (percent(first.share()) == percent(last.share()))
        return "An ordinary player is predicted to win <b>" + percent(first.share()) +
               "</b> of the time, on the first attempt and the fifth alike.";
    return "An ordinary player is predicted to win <b>" + percent(first.share()) +
           "</b> of first attempts, and <b>" + percent(last.share()) + "</b> of fifth attempts.";
}

QString hitsSentence(const Study& study) {
    const Rate& first = study.first().hits;
    const Rate& last = study.last().hits;
    if (first.count + last.count == 0)
        return "Its attacks do not hit them.";
    if (last.interval().high < first.interval().low)
        return "Practice pays: the attacks that hit them fall from " + percent(first.share()) + " to " +
               percent(last.share()) + '.';
    return "Practice makes no clear gain: " + percent(first.share()) + " of attacks hit them at first, and " +
           percent(last.share()) + " on the fifth attempt.";
}

QString deathsSentence(const Study& study) {
    const std::vector<int> attacks = study.attacksByDanger();
    if (attacks.size() < 2 || study.learning.attacks[attacks.front()].deaths.count == 0)
        return {};
    const AttackResult& worst = study.learning.attacks[attacks.front()];
    return "The deadliest attack is <b>" + name(worst.name) + "</b>, with " + percent(worst.deaths.share()) +
           " of deaths.";
}

QString story(const Study& study) {
    const qsizetype stages = std::ssize(study.tuning.stages);
    QStringList sentences{name(study.tuning.name) + " is a boss with " +
                              counted(std::ssize(study.tuning.attacks), "attack") +
                              (stages > 1 ? " over " + counted(stages, "phase") : QString()) + '.',
                          winsSentence(study), hitsSentence(study), deathsSentence(study)};
    if (const double timeouts = study.first().timeouts.share(); timeouts >= 0.1)
        sentences << percent(timeouts) + " of first attempts had not ended after " +
                         duration(toSeconds(study.batch.timeLimit)) + '.';
    for (const std::string& note : modelLimitNotes(study.learning))
        sentences << text(note);
    return sentences.join(' ');
}

QString tiles(const Study& study, const Study* before) {
    const auto tile = [&](const char* meaning, QString (*figure)(const Study&)) {
        const bool moved = before && figure(*before) != figure(study);
        const QString was = moved ? "before: " + figure(*before) : "as before";
        return tag("div",
                   tag("b", figure(study)) + tag("span", meaning) + (before ? tag("small", was) : QString()));
    };
    return tag(
        "div",
        tile("win on the first attempt", [](const Study& of) { return percent(of.first().wins.share()); }) +
            tile("win on the fifth attempt",
                 [](const Study& of) { return percent(of.last().wins.share()); }) +
            tile("of attacks hit a newcomer",
                 [](const Study& of) { return percent(of.first().hits.share()); }) +
            tile("a first attempt, median",
                 [](const Study& of) { return duration(of.newcomers().medianSeconds); }),
        "tiles");
}

QString skills(const Study& study) {
    QString rows;
    for (std::size_t index = 0; index < lab::people.size(); ++index) {
        const BatchResult& result = study.fairness.firstAttempts[index];
        const Interval interval = result.wins().interval();
        rows += row({text(std::string(standInName(lab::people[index]))), meter(result.wins().share(), green),
                     percent(interval.low).chopped(1) + "–" + percent(interval.high)});
    }
    return card("First attempts, by skill", "The regular stand-in is this page's ordinary player.",
                table("skills", {"Stand-in", "Wins", "95% interval"}, rows));
}

QString switches(const Study& study) {
    QString items;
    QString effects;
    for (const Slot& slot : study.preset.activeSlots())
        if (slot.path().starts_with("rules.")) {
            const bool on = std::get<bool>(study.preset.at(slot.path()));
            items += tag("li", text(std::string(slot.field->label)) + tag("b", on ? "on" : "off"),
                         on ? "on" : "off");
            if (!on)
                effects += tag("p",
                               tag("b", text(std::string(slot.field->label))) + " — " +
                                   text(std::string(slot.field->help)),
                               "small");
        }
    return items.isEmpty() ? QString()
                           : card("The rules of a fair boss", "Each is a switch in the preset.",
                                  tag("ul", items, "rules") + effects);
}

} // namespace

QString verdict(const Study& study) {
    if (study.count(Severity::Error) > 0)
        return tag("p", "Unfair as it stands: " + faults(study), "verdict error");
    if (!study.fairness.isComplete())
        return tag("p", "Not all of it could be judged", "verdict warning");
    if (study.count(Severity::Warning) > 0)
        return tag("p", "No errors, and " + faults(study) + " to look at", "verdict warning");
    const int muted = study.fairness.muted;
    return tag("p",
               "No fairness faults found" +
                   (muted > 0 ? ", beside " + counted(muted, "muted warning") : QString()),
               "verdict");
}

QString summarySection(const Study& study, const Study* before) {
    return section("summary", "Summary", story(study),
                   tiles(study, before) +
                       tag("p",
                           text(std::string(modelCaveat)) +
                               " They are best used to compare one version of a boss with another.",
                           "caveat") +
                       tag("div", skills(study) + switches(study), "cards"));
}

QString methodSection(const Study& study, bool withPeople) {
    QString standIns;
    for (const StandInKind player : lab::people)
        standIns += tag("dt", text(std::string(standInName(player)))) +
                    tag("dd", text(std::string(standInSummary(player))));
    return section(
        "method", "Method",
        QString(withPeople ? "Only the People section has results from people."
                           : "No person played for this page.") +
            " Simulated players, called stand-ins, fought the boss under the "
            "game's own rules, seeing only what is on screen.",
        tag("dl", standIns) +
            tag("p",
                QString(
                    "Each figure comes from %1 fresh stand-ins with seed %2, and the regular ones made %3 "
                    "attempts each. A fight was stopped after %4, and then counts as not won. An "
                    "interval covers the sampling of fights, not the model's own error. The findings rest on "
                    "fights of their own.")
                    .arg(study.batch.fights)
                    .arg(study.batch.seed)
                    .arg(study.batch.attempts)
                    .arg(duration(toSeconds(study.batch.timeLimit))),
                "small"));
}

} // namespace golem::report
