#include "app/duel/inspector/AttackActions.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Icons.h"
#include "app/common/style/Message.h"
#include "app/studio/inspector/ListActions.h"
#include "game/duel/fields/Composing.h"
#include "game/duel/fields/Converting.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/fields/Templates.h"
#include "game/duel/rules/Tuning.h"
#include "game/preset/ListEdits.h"

#include <QMenu>
#include <QPushButton>
#include <QTimer>

namespace golem {
namespace {

/// Says first what would change. The file may be reloaded meanwhile, so it converts again afterwards.
void convertToCustom(Document& document, const std::string& attack, QWidget& window) {
    const auto convertible = [&] {
        const std::string kind = "attacks." + attack + ".kind";
        return document.problems().empty() && document.preset().find(kind) &&
               !document.preset().is(kind, "custom");
    };
    if (!convertible())
        return;
    const Names losses = duel::convertedToCustom(document.preset(), attack).losses;
    QString text = QObject::tr(losses.empty() ? "“%1” becomes a list of hits. Everything carries over."
                                              : "“%1” becomes a list of hits. This does not carry over:")
                       .arg(toQString(attack));
    for (const std::string& loss : losses)
        text += "\n\n• " + toQString(loss);
    const QString title = QObject::tr("Convert to Custom");
    Message question(window, title, text, Message::Yes | Message::Cancel);
    question.button(Message::Yes)->setText(QObject::tr("Convert"));
    if (question.exec() != Message::Yes || !convertible())
        return;
    document.replace(duel::convertedToCustom(document.preset(), attack).preset, title);
    selectEntry(document, "attacks." + attack + ".hits.0");
}

} // namespace

int attackAt(const Preset& preset, const std::string& path) {
    const std::optional<Slot> slot = preset.slotAt(path);
    return slot && slot->field->path.starts_with("attacks.") ? int(slot->entry.indices[0]) : noAttack;
}

void addHit(Document& document, const std::string& attack) {
    const std::string list = "attacks." + attack + ".hits";
    const int count = document.preset().count(list);
    if (count == duel::maxHits || !document.preset().is("attacks." + attack + ".kind", "custom"))
        return;
    document.replace(withHitAdded(document.preset(), attack), QObject::tr("Add a Hit"));
    selectEntry(document, list + '.' + std::to_string(count));
}

void addPartActions(QMenu& menu, Document& document, const Entry& attack) {
    const Preset& preset = document.preset();
    if (preset.is(attack.pathOf("kind"), "custom")) {
        menu.addAction(icon(Icon::Add), QObject::tr("Add a Hit"), &menu,
                       [&document, attack] { addHit(document, attack.key); })
            ->setEnabled(preset.count(attack.pathOf("hits")) < duel::maxHits);
    } else {
        // Queued, since the menu is deleted while the question is open.
        QWidget* window = menu.parentWidget()->window();
        QAction* convert = menu.addAction(QObject::tr("Convert to Custom…"));
        convert->setEnabled(document.problems().empty());
        QObject::connect(convert, &QAction::triggered, window, [&document, attack, window] {
            QTimer::singleShot(
                0, window, [&document, attack, window] { convertToCustom(document, attack.key, *window); });
        });
    }
    const std::string list = attack.pathOf("followUps");
    menu.addAction(icon(Icon::Add), QObject::tr("Add a Follow-up"), &menu,
                   [&document, list] {
                       document.replace(withEntryAdded(document.preset(), list),
                                        QObject::tr("Add a Follow-up"));
                       selectEntry(document, list + '.' + document.preset().keys(list).back());
                   })
        ->setEnabled(preset.count(list) < duel::maxFollowUps);
}

void addNewAttackActions(QMenu& menu, Document& document) {
    bool listsCustom = false;
    for (const duel::AttackTemplate& from : duel::attackTemplates()) {
        if (from.custom && !std::exchange(listsCustom, true))
            menu.addSeparator();
        QAction* action = menu.addAction(QObject::tr(from.title), &menu, [&document, &from] {
            const Preset longer = withAttackAdded(document.preset(), from);
            const std::string name = longer.keys("attacks").back();
            document.replace(longer, QObject::tr("Add %1").arg(toQString(name)));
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

void addActionsOf(QMenu& menu, Document& document, const std::string& list, std::size_t index) {
    const Preset& preset = document.preset();
    if (index < preset.keys(list).size())
        addEntryActions(menu, document, preset.entries(preset.listAt(list).value())[index]);
}

void addStageActions(QMenu& menu, Document& document, std::size_t stage) {
    addActionsOf(menu, document, "stages", stage);
}

} // namespace golem
