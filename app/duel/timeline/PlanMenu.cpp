#include "app/duel/timeline/PlanMenu.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Icons.h"
#include "app/duel/inspector/AttackActions.h"
#include "game/duel/rules/Tuning.h"

#include <QMenu>

namespace golem {
namespace {

/// Disabled if there is no such edit.
QAction* addEdit(QMenu& menu, Document& document, const QString& name, const std::optional<Preset>& edited) {
    QAction* action = menu.addAction(menuText(name));
    action->setEnabled(edited.has_value());
    if (edited)
        QObject::connect(action, &QAction::triggered, &document,
                         [&document, name, preset = *edited] { document.replace(preset, name); });
    return action;
}

void addToggle(QMenu& menu, Document& document, const QString& name, bool on, const Preset& toggled) {
    QAction* action = addEdit(menu, document, name, toggled);
    action->setCheckable(true);
    action->setChecked(on);
}

void addEntryActions(QMenu& menu, Document& document, PatternPlace entry) {
    const Preset& preset = document.preset();
    const duel::Tuning& tuning = document.tuning<duel::Tuning>();
    const std::vector<int>& pattern = tuning.stages[entry.stage].pattern;
    const std::string& attack = tuning.attackNames[pattern[entry.slot]];
    const QString name = toQString(attack);
    const auto movedBefore = [&](int slot) {
        return slot < 0 || slot > std::ssize(pattern)
                   ? std::nullopt
                   : withPatternEntryMoved(preset, entry, {entry.stage, slot});
    };
    addEdit(menu, document, QObject::tr("Move %1 Earlier").arg(name), movedBefore(entry.slot - 1));
    addEdit(menu, document, QObject::tr("Move %1 Later").arg(name), movedBefore(entry.slot + 2));
    addEdit(menu, document, QObject::tr("Take %1 Out").arg(name), withPatternEntryRemoved(preset, entry))
        ->setIcon(icon(Icon::Remove));
    const bool opens = tuning.attacks[pattern[entry.slot]].opening > 0;
    addToggle(menu, document, QObject::tr("Opening After %1").arg(name), opens,
              withOpeningAfter(preset, attack, !opens));
}

} // namespace

void addPatternActions(QMenu& menu, Document& document, int stage, std::optional<PatternPlace> entry) {
    QObject::connect(&document, &Document::changed, &menu, &QMenu::close);
    if (!document.problems().empty()) // The rows show an older preset.
        return;
    menu.addSeparator();
    if (entry)
        addEntryActions(menu, document, *entry);
    Preset toggled = document.preset();
    const bool stuns = toggled.is("punish.after", "loop");
    toggled.set("punish.after", std::string(stuns ? "never" : "loop"));
    addToggle(menu, document, QObject::tr("Opening After Each Loop"), stuns, toggled);
    menu.addSeparator();
    addStageActions(menu, document, stage);
}

} // namespace golem
