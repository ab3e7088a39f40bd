#include "game/duel/report/Html.h"
#include "game/duel/report/People.h"
#include "game/duel/report/Sections.h"

namespace golem::report {
namespace {

QString withInterval(const playtest::Rate& rate) {
    if (rate.outOf == 0)
        return "—";
    return tag("b", percent(rate.share())) + ' ' +
           tag("span", percent(rate.interval().low).chopped(1) + "–" + percent(rate.interval().high),
               "still");
}

QString rowOf(const PeopleBesideModel::Row& compared, const QString& title) {
    return row({title, QString("%1 of %2").arg(compared.people.count).arg(compared.people.outOf),
                withInterval(compared.people), withInterval(compared.model),
                tag("span", text(compared.difference()), compared.disagreement() == 0 ? "still" : "moved")});
}

QString paragraphs(const Names& sentences, const QString& classes) {
    QString all;
    for (const std::string& sentence : sentences)
        all += tag("p", text(sentence), classes);
    return all;
}

} // namespace

QString peopleSection(const Study& study, const TesterResults& results) {
    const PeopleBesideModel compared = comparePeople(results, presetHash(study.preset), study.learning);
    QString content = paragraphs(compared.disagreements, "caveat");
    if (compared.attempts > 0) {
        QString rows = rowOf(compared.wins, "<b>Wins</b>");
        for (const PeopleBesideModel::Row& attack : compared.attacks)
            rows += rowOf(attack, "Hit by " + name(attack.attack));
        if (compared.disagreements.empty())
            content +=
                tag("p", "People and the prediction differ by no more than chance would give.", "caveat");
        content +=
            card("People and the prediction",
                 "With 95% intervals. The prediction is the regular stand-in's, after as many sights and "
                 "attempts as the people had. One person's results are alike, so with few people the true "
                 "intervals are wider.",
                 table("people", {"", "Count", "People", "Predicted", "Difference"}, rows));
    }
    return section("people", "People", text(compared.headline()),
                   content + paragraphs(compared.leftOut, "small"));
}

} // namespace golem::report
