#include "app/duel/timeline/DuelPages.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/common/style/FileDialogs.h"
#include "app/common/style/Icons.h"
#include "app/duel/choices/ChoicePage.h"
#include "app/duel/moves/MovePage.h"
#include "app/duel/moves/MoveTracks.h"
#include "app/duel/timeline/AttackPalette.h"
#include "app/duel/timeline/PlanView.h"
#include "app/duel/timeline/StatesView.h"
#include "app/duel/timeline/WindupChart.h"
#include "game/duel/fields/Compile.h"
#include "game/fight/models/FightRunner.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"

#include <QHBoxLayout>
#include <QMenu>

namespace golem {

DuelPages::DuelPages(Document& document, FightRunner& runner, QWidget& panel)
    : TimelinePages(&panel), m_document(document), m_runner(runner), m_panel(panel), m_planPage(new QWidget),
      m_plan(new PlanView(document, runner)), m_palette(new AttackPalette(document, *m_plan)),
      m_windups(new WindupChart(document, runner)), m_states(new StatesView(document, runner)),
      m_move(new MovePage(document, runner)), m_choice(new ChoicePage(document, runner)),
      m_pin(new QAction(tr("Pin"), this)) {
    auto* row = new QHBoxLayout(m_planPage);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_palette);
    row->addWidget(m_plan);
    row->addWidget(m_windups);
    m_pin->setMenu(makePinMenu());
    pin(nullptr);
    connect(m_plan, &PlanView::playFromRequested, this, &DuelPages::playFrom);
    connect(m_states, &StatesView::playFromRequested, this, &DuelPages::playFrom);
}

QList<TimelinePages::Page> DuelPages::pages() const {
    return {
        {m_planPage, tr("Plan"),
         tr("The boss's cycle to scale: drag an edge to retime it, or an attack to move it"), m_plan, m_pin},
        {m_move, tr("Move"), tr("One custom attack: drag its hits in time, and their shapes on the floor"),
         &m_move->tracks(), nullptr,
         [this] {
             return std::ranges::any_of(m_document.tuning<duel::Tuning>().attacks,
                                        &duel::AttackTuning::laidOut);
         }},
        {m_choice, tr("Choice"), tr("What the boss chooses at each distance: drag ranges and weights"),
         nullptr, nullptr,
         [this] {
             return std::ranges::any_of(m_document.tuning<duel::Tuning>().stages,
                                        &duel::StageTuning::chooses);
         }},
        {m_states, tr("States"), tr("The boss's phases, and what moves it on")}};
}

void DuelPages::fit(int width, int narrow) {
    m_windups->setVisible(width >= narrow + m_palette->width());
}

void DuelPages::pin(const Preset* preset) {
    const std::optional<duel::Tuning> ghost = preset ? std::optional(duel::compile(*preset)) : std::nullopt;
    m_plan->setGhost(ghost);
    m_windups->setGhost(ghost);
    m_unpin->setEnabled(ghost.has_value());
    m_pin->setIcon(ghost ? icon(Icon::Pin, colours::changed) : icon(Icon::Pin));
    m_pin->setToolTip(toolTipText(ghost ? tr("Pinned as a ghost: %1").arg(QString::fromStdString(ghost->name))
                                        : tr("Pin a preset as a ghost, to compare with")));
}

QMenu* DuelPages::makePinMenu() {
    auto* menu = new QMenu(&m_panel);
    QAction* current =
        menu->addAction(tr("Pin the Current Values"), this, [this] { pin(&m_document.playable()); });
    // The menu may be open as a reload changes the rules.
    connect(&m_document, &Document::ruleSetChanged, current,
            [this, current] { current->setEnabled(m_document.preset().follows(duel::schema())); });
    for (const std::string& name : builtInNames(duel::schema()))
        menu->addAction(tr("Pin the Built-in “%1”").arg(name.c_str()), this, [this, name] {
            const Preset preset = builtInPreset(name);
            pin(&preset);
        });
    menu->addAction(tr("Pin a File…"), this, &DuelPages::pinFile);
    menu->addSeparator();
    m_unpin = menu->addAction(tr("Unpin"), this, [this] { pin(nullptr); });
    return menu;
}

void DuelPages::pinFile() {
    const QString path = askPresetToRead(m_panel, m_document.filePath());
    if (path.isEmpty())
        return;
    try {
        const Preset preset = readPresetFile(path);
        duel::requireDuel(preset, "pinning");
        pin(&preset);
    } catch (const BadInput& error) {
        Message(m_panel, tr("Cannot Pin Preset"), error.what()).exec();
    }
}

void DuelPages::playFrom(int stage, int slot) {
    m_runner.start(startOf(m_document.tuning<duel::Tuning>(), stage, slot));
    emit playRequested();
}

} // namespace golem
