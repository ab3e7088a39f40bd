#include "app/duel/lab/DifferenceList.h"

#include "app/common/document/Wording.h"

namespace golem {
namespace {

constexpr int playersOfEachKind = 400;
constexpr std::uint64_t figuresSeed = 1;
constexpr int pollMilliseconds = 200;
constexpr qsizetype mostInDigest = 2;

template <typename Change>
QVariantMap rowOf(const Change& change) {
    return {{"title", toQString(change.title)},
            {"before", toQString(change.before)},
            {"after", toQString(change.after)}};
}

template <typename Change>
QString lineOf(const Change& change) {
    return toQString(change.title + ": " + change.before + " → " + change.after);
}

} // namespace

DifferenceList::DifferenceList() {
    m_poll.setInterval(pollMilliseconds);
    connect(&m_poll, &QTimer::timeout, this, &DifferenceList::progressed);
}

QString DifferenceList::caveat() {
    return toQString(modelCaveat) + ' ' +
           tr("Each rate is from %1 simulated first attempts.").arg(playersOfEachKind);
}

QString DifferenceList::figureDigest() const {
    if (working())
        return tr("Simulating players on both… %1%").arg(int(100 * m_worker.progress()));
    return m_figures.isEmpty() ? tr("The playtests were cancelled.") : m_figureDigest;
}

void DifferenceList::compare(const Preset& before, const Preset& after) {
    const auto known = [this](const Preset& preset) {
        for (const Measured& side : m_sides)
            if (side.preset == preset)
                return side;
        return Measured{preset};
    };
    m_sides = {known(before), known(after)};
    clear();

    QStringList lines;
    const std::vector<lab::FieldChange> changes = lab::fieldsThatDiffer(before, after);
    for (const lab::FieldChange& change : changes) {
        m_fields << rowOf(change);
        lines << lineOf(change);
    }
    if (changes.empty())
        m_fieldDigest = tr("No field differs yet: edit the preset, or choose another.");
    else if (lines.size() <= mostInDigest)
        m_fieldDigest = lines.join(" · ");
    else
        m_fieldDigest =
            tr("%1 fields differ · %2")
                .arg(QString::number(changes.size()), lines.mid(0, mostInDigest).join(" · ") + " …");
    emit changed();
    predict();
}

void DifferenceList::clear() {
    cancel();
    m_fields = m_figures = m_findings = {};
    m_fieldDigest.clear();
    emit changed();
}

void DifferenceList::predict() {
    m_worker.start({.compute = [this, sides = m_sides](const Work& work) -> Outcome {
        return [this, done = measured(sides, work)] {
            m_sides = done;
            showFigures();
        };
    }});
    m_poll.start();
    emit progressed();
}

void DifferenceList::cancel() {
    m_worker.cancel();
    m_poll.stop();
    emit progressed();
}

DifferenceList::Sides DifferenceList::measured(Sides sides, const Work& work) {
    auto& [before, after] = sides;
    const double middle = before.fairness ? 0 : 0.5;
    if (!before.fairness)
        before.fairness =
            lab::fairnessOf(before.preset, playersOfEachKind, figuresSeed, work.part(0, middle));
    if (after.preset == before.preset)
        after = before;
    if (!after.fairness)
        after.fairness = lab::fairnessOf(after.preset, playersOfEachKind, figuresSeed, work.part(middle, 1));
    return sides;
}

void DifferenceList::showFigures() {
    const lab::Fairness& before = m_sides[0].fairness.value();
    const lab::Fairness& after = m_sides[1].fairness.value();
    m_figures = m_findings = {};
    QStringList moved;
    for (const lab::FigureChange& figure : lab::figuresMoved(before, after)) {
        QVariantMap row = rowOf(figure);
        row["change"] = toQString(figure.change);
        row["direction"] = figure.direction;
        m_figures << row;
        if (figure.direction != 0 && moved.size() < mostInDigest)
            moved << lineOf(figure);
    }
    m_figureDigest = moved.isEmpty() ? tr("The player model predicts no clear change.")
                                     : tr("The player model predicts · %1").arg(moved.join(" · "));
    for (const bool gone : {false, true})
        for (const playtest::Finding& finding : gone ? lab::findingsOnlyIn(before.findings, after.findings)
                                                     : lab::findingsOnlyIn(after.findings, before.findings))
            m_findings << QVariantMap{{"text", toQString(finding.message)}, {"gone", gone}};
    m_poll.stop();
    emit changed();
    emit progressed();
}

} // namespace golem
