#include "app/inspector/StructureActions.h"

#include "app/document/Composing.h"
#include "app/document/Document.h"
#include "app/document/Restructure.h"
#include "app/document/Wording.h"
#include "app/style/Widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace golem {
namespace {

void askForName(Document& document, const std::string& attack, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Rename Attack"));
    dialog->setMinimumWidth(340);
    auto* box = new QLineEdit(toQString(attack));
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
        if (const auto objection = objectionToAttackName(document.preset(), name);
            objection && name != attack)
            return refusal->setText(sentence("the name " + *objection));
        document.replace(withAttackRenamed(document.preset(), attack, name),
                         QObject::tr("Rename %1").arg(toQString(attack)));
        document.select("attacks." + name + ".kind");
        dialog->accept();
    });
    dialog->open();
}

} // namespace

void addNewAttackActions(QMenu& menu, Document& document) {
    for (const std::string& kind : attackKinds()) {
        const QString title = toQString(kind).left(1).toUpper() + toQString(kind).mid(1);
        QAction* action = menu.addAction(title, &menu, [&document, kind] {
            const Preset& preset = document.preset();
            const std::string name = objectionToAttackName(preset, kind) ? nameForCopy(preset, kind) : kind;
            document.replace(withAttackAdded(preset, kind, name), QObject::tr("Add %1").arg(toQString(name)));
            document.select("attacks." + name + ".kind");
        });
        const auto allow = [&document, action] {
            action->setEnabled(document.isDuel() &&
                               document.preset().attackNames().size() < duel::maxAttacks);
        };
        QObject::connect(&document, &Document::changed, action, allow);
        allow();
    }
}

void addAttackActions(QMenu& menu, Document& document, const std::string& attack) {
    const auto count = std::ssize(document.preset().attackNames());
    addNewAttackActions(*menu.addMenu(icon(Icon::Add), QObject::tr("New Attack")), document);
    menu.addAction(icon(Icon::Duplicate), QObject::tr("Duplicate Attack"), &menu,
                   [&document, attack] {
                       const std::string name = nameForCopy(document.preset(), attack);
                       document.replace(withAttackCopied(document.preset(), attack, name),
                                        QObject::tr("Duplicate %1").arg(toQString(attack)));
                       document.select("attacks." + name + ".kind");
                   })
        ->setEnabled(count < duel::maxAttacks);
    menu.addAction(icon(Icon::Rename), QObject::tr("Rename Attack…"), &menu, [&document, &menu, attack] {
        askForName(document, attack, menu.parentWidget()->window());
    });
    menu.addAction(icon(Icon::Remove), QObject::tr("Remove Attack"), &menu,
                   [&document, attack] {
                       document.replace(withoutAttack(document.preset(), attack),
                                        QObject::tr("Remove %1").arg(toQString(attack)));
                   })
        ->setEnabled(count > 1);
}

void addStageActions(QMenu& menu, Document& document, std::size_t stage) {
    const int count = document.preset().stageCount();
    menu.addAction(icon(Icon::Add), QObject::tr("Add a Health Phase After This"), &menu,
                   [&document, stage] {
                       document.replace(withStageCopied(document.preset(), stage),
                                        QObject::tr("Add Health Phase"));
                       document.select("stages." + std::to_string(stage + 1) + ".pattern");
                   })
        ->setEnabled(count < duel::maxStages);
    menu.addAction(icon(Icon::Remove), QObject::tr("Remove Health Phase"), &menu,
                   [&document, stage] {
                       document.replace(withoutStage(document.preset(), stage),
                                        QObject::tr("Remove Health Phase"));
                   })
        ->setEnabled(count > 1);
}

} // namespace golem
