#include "app/duel/inspector/AttackActions.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/studio/inspector/ListActions.h"
#include "game/duel/fields/AttackKinds.h"
#include "game/duel/fields/Composing.h"
#include "game/duel/fields/DuelFields.h"
#include "game/preset/ListEdits.h"

#include <QMenu>

namespace golem {
namespace {

void addActionsOf(QMenu& menu, Document& document, const std::string& list, std::size_t index) {
    const Preset& preset = document.preset();
    if (index < preset.keys(list).size())
        addEntryActions(menu, document, preset.entries(preset.listAt(list).value())[index]);
}

} // namespace

void addNewAttackActions(QMenu& menu, Document& document) {
    for (const std::string& kind : duel::attackKinds()) {
        const QString title = toQString(kind).left(1).toUpper() + toQString(kind).mid(1);
        QAction* action = menu.addAction(title, &menu, [&document, kind] {
            const Preset& preset = document.preset();
            const std::string name =
                objectionToName(preset, "attacks", kind) ? nameForCopy(preset, "attacks", kind) : kind;
            document.replace(withAttackAdded(preset, kind, name), QObject::tr("Add %1").arg(toQString(name)));
            selectEntry(document, "attacks." + name);
        });
        const auto allow = [&document, action] {
            action->setEnabled(document.preset().follows(duel::schema()) &&
                               document.preset().keys("attacks").size() < duel::maxAttacks);
        };
        QObject::connect(&document, &Document::changed, action, allow);
        allow();
    }
}

void addAttackActions(QMenu& menu, Document& document, std::size_t attack) {
    addActionsOf(menu, document, "attacks", attack);
}

void addStageActions(QMenu& menu, Document& document, std::size_t stage) {
    addActionsOf(menu, document, "stages", stage);
}

} // namespace golem
