#include "app/studio/inspector/ListActions.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Widgets.h"
#include "app/studio/RuleSetTools.h"
#include "game/preset/ListEdits.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace golem {
namespace {

/// "Health Phase"
QString inTitleCase(std::string_view title) {
    QStringList words = toQString(title).split(' ');
    for (QString& word : words)
        word[0] = word[0].toUpper();
    return words.join(' ');
}

void askForName(Document& document, const Entry& entry, const QString& title, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(340);
    auto* box = new QLineEdit(toQString(entry.key));
    box->selectAll();
    QLabel* refusal = paragraph("problem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(box);
    column->addWidget(refusal);
    column->addWidget(buttons);

    QObject::connect(&document, &Document::ruleSetChanged, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &document] {
        const std::string name = box->text().trimmed().toStdString();
        if (const auto objection = objectionToName(document.preset(), entry.list(), name);
            objection && name != entry.key)
            return refusal->setText(sentence("the name " + *objection));
        document.replace(withEntryRenamed(document.preset(), entry.list(), entry.key, name),
                         QObject::tr("Rename %1").arg(toQString(entry.key)));
        selectEntry(document, entry.list() + '.' + name);
        dialog->accept();
    });
    dialog->open();
}

void addNamedActions(QMenu& menu, Document& document, const Entry& entry, const QString& title, bool room) {
    menu.addAction(icon(Icon::Duplicate), QObject::tr("Duplicate %1").arg(title), &menu,
                   [&document, entry] {
                       const std::string name = nameForCopy(document.preset(), entry.list(), entry.key);
                       document.replace(withEntryCopied(document.preset(), entry.list(), entry.key, name),
                                        QObject::tr("Duplicate %1").arg(toQString(entry.key)));
                       selectEntry(document, entry.list() + '.' + name);
                   })
        ->setEnabled(room);
    const QString rename = QObject::tr("Rename %1").arg(title);
    menu.addAction(icon(Icon::Rename), rename + u'…', &menu, [&document, &menu, entry, rename] {
        askForName(document, entry, rename, menu.parentWidget()->window());
    });
}

void addCopyAction(QMenu& menu, Document& document, const Entry& entry, const QString& title, bool room) {
    menu.addAction(icon(Icon::Add), QObject::tr("Add a %1 After This").arg(title), &menu,
                   [&document, entry, title] {
                       document.replace(withEntryCopied(document.preset(), entry.list(), entry.key),
                                        QObject::tr("Add %1").arg(title));
                       selectEntry(document, entry.list() + '.' + std::to_string(entry.index + 1));
                   })
        ->setEnabled(room);
}

void addMoveAction(QMenu& menu, Document& document, const Entry& entry, const QString& text, int by) {
    const int place = int(entry.index) + by;
    menu.addAction(
            text, &menu,
            [&document, entry, text, place] {
                document.replace(withEntryMoved(document.preset(), entry.list(), entry.key, place), text);
                selectEntry(document, entry.list() + '.' + document.preset().keys(entry.list())[place]);
            })
        ->setEnabled(place >= 0 && place < document.preset().count(entry.list()));
}

} // namespace

void addEntryActions(QMenu& menu, Document& document, const Entry& entry) {
    const Collection& collection = *document.preset().listAt(entry.list()).value().collection;
    const int count = document.preset().count(entry.list());
    const bool named = collection.keys == Collection::Keys::Named;
    const QString title = inTitleCase(collection.title);
    toolsOf(document.preset()).addEntryActions(menu, document, collection, entry);
    (named ? addNamedActions : addCopyAction)(menu, document, entry, title, count < collection.most);
    if (collection.movable) {
        addMoveAction(menu, document, entry, QObject::tr("Move %1 Up").arg(title), -1);
        addMoveAction(menu, document, entry, QObject::tr("Move %1 Down").arg(title), 1);
    }
    const QString step = QObject::tr("Remove %1").arg(named ? toQString(entry.key) : title);
    menu.addAction(icon(Icon::Remove), QObject::tr("Remove %1").arg(title), &menu,
                   [&document, entry, step] {
                       document.replace(withoutEntry(document.preset(), entry.list(), entry.key), step);
                   })
        ->setEnabled(count > (collection.keepsLastEntry ? 1 : collection.least));
}

void selectEntry(Document& document, const std::string& path) {
    for (const Slot& slot : document.preset().activeSlots())
        if (slot.entry.path == path)
            return document.select(slot.path());
}

} // namespace golem
