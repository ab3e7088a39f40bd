#include "app/inspector/SectionMenu.h"

#include "app/document/Document.h"
#include "app/document/Restructure.h"
#include "app/document/Wording.h"
#include "app/style/Controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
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

SectionMenu::SectionMenu(Document& document, const std::vector<Slot>& members, QWidget* parent)
    : QMenu(parent), m_document(document) {
    setAttribute(Qt::WA_DeleteOnClose);
    // What it offers is true only of the preset that it was opened on.
    connect(&document, &Document::changed, this, &QMenu::close);
    const Slot& first = members.front();
    if (first.field->path.starts_with("attacks."))
        addAttackActions(first.key);
    else if (first.field->path.starts_with("stages."))
        addStageActions(first.index);

    Preset reset = document.preset();
    for (const Slot& slot : members)
        if (const Value* original = document.resetValue(slot))
            reset.set(slot.path(), *original);
    addSeparator();
    addAction(golem::icon(Icon::Reset), tr("Reset These Fields"), this, [this, reset, first] {
        m_document.replace(reset, tr("Reset %1").arg(groupTitle(first)));
    })->setEnabled(reset != document.preset());
}

void SectionMenu::addAttackActions(const std::string& attack) {
    const auto count = std::ssize(m_document.preset().attackNames());
    addAction(golem::icon(Icon::Duplicate), tr("Duplicate Attack"), this, [this, attack] {
        const std::string name = nameForCopy(m_document.preset(), attack);
        m_document.replace(withAttackCopied(m_document.preset(), attack, name),
                           tr("Duplicate %1").arg(toQString(attack)));
        m_document.select("attacks." + name + ".kind");
    })->setEnabled(count < duel::maxAttacks);
    addAction(golem::icon(Icon::Rename), tr("Rename Attack…"), this,
              [this, attack] { askForName(m_document, attack, parentWidget()); });
    addAction(golem::icon(Icon::Remove), tr("Remove Attack"), this, [this, attack] {
        m_document.replace(withoutAttack(m_document.preset(), attack),
                           tr("Remove %1").arg(toQString(attack)));
    })->setEnabled(count > 1);
}

void SectionMenu::addStageActions(std::size_t stage) {
    const int count = m_document.preset().stageCount();
    addAction(golem::icon(Icon::Add), tr("Add a Health Phase After This"), this, [this, stage] {
        m_document.replace(withStageCopied(m_document.preset(), stage), tr("Add Health Phase"));
        m_document.select("stages." + std::to_string(stage + 1) + ".pattern");
    })->setEnabled(count < duel::maxStages);
    addAction(golem::icon(Icon::Remove), tr("Remove Health Phase"), this, [this, stage] {
        m_document.replace(withoutStage(m_document.preset(), stage), tr("Remove Health Phase"));
    })->setEnabled(count > 1);
}

} // namespace golem
