#include "app/studio/inspector/SectionMenu.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Icons.h"
#include "app/studio/inspector/ListActions.h"

namespace golem {

SectionMenu::SectionMenu(Document& document, const std::vector<Slot>& members, QWidget* parent)
    : QMenu(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    // What it offers is true only of the preset that it was opened on.
    connect(&document, &Document::changed, this, &QMenu::close);
    const Slot& first = members.front();
    if (const Collection* collection = first.field->collection;
        collection && collection->keys != Collection::Keys::Fixed)
        addEntryActions(*this, document, first.entry);

    Preset reset = document.preset();
    for (const Slot& slot : members)
        if (const std::optional<Value> original = document.resetValue(slot))
            reset.set(slot.path(), *original);
    addSeparator();
    addAction(golem::icon(Icon::Reset), tr("Reset These Fields"), this, [&document, reset, first] {
        document.replace(reset, tr("Reset %1").arg(groupTitle(first)));
    })->setEnabled(reset != document.preset());
}

} // namespace golem
