#include "app/duel/timeline/DuelWords.h"

#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/studio/timeline/Painting.h"

#include <QObject>

namespace golem::timeline {

QString phaseTitle(const duel::Tuning& tuning, Phase phase, int attack, int stage) {
    if (phase == Phase::Strike && attack != noAttack)
        return attackName(tuning, attack).toUpper();
    if (phase == Phase::Transition && stage > 0)
        return stageName(stage);
    return QString(phaseName(phase)).toUpper();
}

QString attackName(const duel::Tuning& tuning, int attack) {
    return QString::fromStdString(tuning.attackNames[attack]);
}

QString laneName(const duel::Tuning& tuning, Answer answer) {
    const char* const names[] = {"Dodge works",
                                 "Dodge works",
                                 "Jump works",
                                 "Step works",
                                 tuning.hero.offence == duel::Offence::Combo ? "Swing lands"
                                                                             : "Counter lands",
                                 "Guard works",
                                 "Parry works"};
    return QObject::tr(names[int(answer)]);
}

QColor answerColour(Answer answer) {
    using namespace colours;
    return std::array{invulnerable, invulnerable, hero, muted, opening, guard, parry}[std::size_t(answer)];
}

QString reasonInBrief(const Reason& reason) {
    const char* const causes[] = {"",           "opener", "follow-up", "", "first to fit", "hero healed",
                                  "retaliation"};
    return reason.cause == Reason::Cause::Drawn ? QObject::tr("%1 chance").arg(percentText(reason.chance))
                                                : QObject::tr(causes[int(reason.cause)]);
}

QString reasonInFull(const Reason& reason) {
    const char* const causes[] = {
        "",
        "It opens this phase.",
        "Follow-up %1 won its chance of %2, with the hero %3 units away.",
        "Choice %1 was drawn, with a chance of %2 among those that fitted at %3 units.",
        "Choice %1 was the first that fitted, at %3 units.",
        "Choice %1 answered the hero's healing, at %3 units.",
        "Choice %1 retaliated for the hero's blows, at %3 units."};
    return QObject::tr(causes[int(reason.cause)])
               .replace("%1", QString::number(reason.row + 1))
               .replace("%3", localNumber(reason.distance, 1))
               .replace("%2", percentText(reason.chance)) +
           (reason.approached ? '\n' + QObject::tr("The boss first walked into range.") : QString());
}

QString stageName(int stage) {
    return QObject::tr("PHASE %1").arg(stage + 1);
}

QColor stageColour(const duel::Tuning& tuning, int stage) {
    return stage == 0 ? colours::accent : QColor(tuning.stages[stage].colour.c_str());
}

} // namespace golem::timeline
