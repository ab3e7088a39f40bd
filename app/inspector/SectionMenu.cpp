#include "app/inspector/SectionMenu.h"

#include "app/document/Document.h"
#include "app/document/Wording.h"
#include "app/inspector/StructureActions.h"
#include "app/style/Icons.h"

namespace golem {

SectionMenu::SectionMenu(Document& document, const std::vector<Slot>& members, QWidget* parent)
    : QMenu(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    // What it offers is true only of the preset that it was opened on.
    connect(&document, &Document::changed, this, &QMenu::close);
    const Slot& first = members.front();
    if (first.field->path.starts_with("attacks."))
        addAttackActions(*this, document, first.key);
    else if (first.field->path.starts_with("stages."))
        addStageActions(*this, document, first.index);

    Preset reset = document.preset();
    for (const Slot& slot : members)
        if (const Value* original = document.resetValue(slot))
            reset.set(slot.path(), *original);
    addSeparator();
    addAction(golem::icon(Icon::Reset), tr("Reset These Fields"), this, [&document, reset, first] {
        document.replace(reset, tr("Reset %1").arg(groupTitle(first)));
    })->setEnabled(reset != document.preset());
}

} // namespace golem
