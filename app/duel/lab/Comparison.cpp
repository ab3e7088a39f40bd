#include "app/duel/lab/Comparison.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/studio/replays/RecentFights.h"
#include "game/duel/fields/DuelFields.h"
#include "game/fight/models/FightRunner.h"
#include "game/formats/PresetFile.h"
#include "game/formats/ReplayFile.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"

#include <QApplication>
#include <QFileDialog>

namespace golem {
namespace {

constexpr int settleMilliseconds = 250;

void requireComparable(const Preset& preset, const QString& name) {
    blaming(name.toStdString(), [&] {
        duel::requireDuel(preset, "a comparison");
        requirePlayable(preset);
    });
}

QString nameOf(const Preset& preset) {
    return toQString(preset.name());
}

/// Empty if the user cancels.
QString askFile(const QString& folder, const QString& kinds) {
    return QFileDialog::getOpenFileName(QApplication::activeWindow(), QObject::tr("Compare"), folder,
                                        kinds + QObject::tr(";;All files (*)"));
}

} // namespace

Comparison::Comparison(const Document& document, const FightRunner& game)
    : m_document(document), m_game(game) {
    m_editsSettle.setSingleShot(true);
    m_editsSettle.setInterval(settleMilliseconds);
    connect(&m_editsSettle, &QTimer::timeout, this, &Comparison::restage);
    for (const auto signal : {&Document::playableChanged, &Document::fileStateChanged})
        connect(&document, signal, this, [this] {
            if (m_sources[Before].kind != Source::Kind::Other || m_sources[After].kind != Source::Kind::Other)
                m_editsSettle.start();
        });
}

QStringList Comparison::chosen() const {
    const auto* setup = std::get_if<lab::StandInSetup>(&m_performer);
    return {labelOf(m_sources[Before]), labelOf(m_sources[After]),
            setup ? tr("%1, seed %2").arg(toQString(standInName(setup->player))).arg(setup->seed)
                  : m_recording};
}

void Comparison::setActive(bool active) {
    m_active = active;
    m_worker.cancel();
    m_differences.cancel();
    restage();
}

void Comparison::useLastSave() {
    attempt([this] { m_sources = {{{Source::Kind::Saved}, {Source::Kind::Open}}}; });
}

void Comparison::usePreset(Choice side, const QString& source) {
    attempt([&] {
        const Preset preset = loadPreset(source);
        const QString name = isBuiltIn(source.toStdString()) ? nameOf(preset) : QFileInfo(source).fileName();
        requireComparable(preset, name);
        m_sources.at(side) = {Source::Kind::Other, name, preset};
    });
}

void Comparison::useReplay(const QString& path) {
    attempt([&] { useRecording(readReplayFile(path).log, QFileInfo(path).fileName()); });
}

void Comparison::useStandIn(StandInKind player, std::uint64_t seed) {
    attempt([&] { m_performer = lab::StandInSetup{player, seed}; });
}

QStringList Comparison::options(Choice choice) {
    QStringList labels;
    for (const Option& option : optionsFor(choice))
        labels << option.label;
    return labels;
}

int Comparison::placeOfChosen(Choice choice) {
    if (choice != PlayedBy)
        return std::max(int(options(choice).indexOf(labelOf(m_sources.at(choice)))), 0);
    const auto* setup = std::get_if<lab::StandInSetup>(&m_performer);
    return setup ? int(setup->player) : 0;
}

void Comparison::choose(Choice choice, int index) {
    // Later: a file dialog runs an event loop, which must not delete the menu entry that is calling.
    QTimer::singleShot(0, this, optionsFor(choice).at(index).take);
}

void Comparison::anotherSeed() {
    if (const auto* setup = std::get_if<lab::StandInSetup>(&m_performer))
        useStandIn(setup->player, setup->seed + 1);
}

std::vector<Comparison::Option> Comparison::optionsFor(Choice choice) {
    if (choice == PlayedBy)
        return performers();
    std::vector<Option> options;
    for (const Source::Kind kind : {Source::Kind::Open, Source::Kind::Saved})
        options.push_back(
            {labelOf({kind}), [this, choice, kind] { attempt([&] { m_sources.at(choice) = {kind}; }); }});
    for (const std::string& name : builtInNames(duel::schema()))
        options.push_back(
            {nameOf(builtInPreset(name)), [this, choice, name] { usePreset(choice, toQString(name)); }});
    options.push_back({tr("A preset file…"), [this, choice] {
                           const QString path =
                               askFile(QFileInfo(m_document.filePath()).path(), tr("Presets (*.json)"));
                           if (!path.isEmpty())
                               usePreset(choice, path);
                       }});
    return options;
}

std::vector<Comparison::Option> Comparison::performers() {
    const std::uint64_t seed = std::visit([](const auto& performer) { return performer.seed; }, m_performer);
    std::vector<Option> options;
    for (const StandInKind player : allStandIns)
        options.push_back({tr("The %1 stand-in").arg(toQString(standInName(player))),
                           [this, player, seed] { useStandIn(player, seed); }});
    options.push_back({tr("The last fight's inputs"), [this] { attempt([this] { useLastFight(); }); }});
    options.push_back({tr("A replay file…"), [this] {
                           const QString path =
                               askFile(RecentFights::folder(), tr("Replays (*.golem-replay)"));
                           if (!path.isEmpty())
                               useReplay(path);
                       }});
    return options;
}

QString Comparison::labelOf(const Source& source) const {
    if (source.kind == Source::Kind::Other)
        return source.name;
    const QString saved = m_document.filePath().isEmpty() ? tr("%1, as opened") : tr("%1, last saved");
    return (source.kind == Source::Kind::Open ? tr("%1, as it is now") : saved).arg(m_document.displayName());
}

const Preset& Comparison::presetOf(const Source& source) const {
    if (source.kind == Source::Kind::Other)
        return source.preset;
    return source.kind == Source::Kind::Open ? m_document.playable() : m_document.saved();
}

void Comparison::useLastFight() {
    const QString label = tr("the last fight");
    if (m_game.fight().length() > 0)
        useRecording(m_game.fight().log(), label);
    else if (const QFileInfoList recent = RecentFights::files(); !recent.isEmpty())
        useRecording(readReplayFile(recent.first().filePath()).log, label);
    else
        throw BadInput("No fight has been recorded yet. Play one, or choose a replay file.");
}

void Comparison::useRecording(const FightLog& log, const QString& label) {
    requireComparable(log.revisions.front().preset, label);
    if (log.inputs.empty())
        throw BadInput(label.toStdString(), "it holds no inputs");
    m_performer = log;
    m_recording = label;
}

void Comparison::attempt(const std::function<void()>& change) {
    try {
        change();
        restage();
    } catch (const BadInput& error) {
        m_problem = QString::fromUtf8(error.what());
        emit changed();
    }
}

void Comparison::restage() {
    if (!m_active)
        return;
    m_problem.clear();
    try {
        for (const Source& source : m_sources)
            requireComparable(presetOf(source), labelOf(source));
        const Preset& before = presetOf(m_sources[Before]);
        const Preset& after = presetOf(m_sources[After]);
        m_worker.start(
            {.compute = [this, before, after, performer = m_performer](const Work& work) -> Outcome {
                return [this, pair = lab::sideBySide(before, after, performer, work)] { emit staged(pair); };
            }});
        m_differences.compare(before, after);
    } catch (const BadInput& error) {
        m_problem = QString::fromUtf8(error.what());
        m_worker.cancel();
        m_differences.clear();
        emit emptied();
    }
    emit changed();
}

} // namespace golem
