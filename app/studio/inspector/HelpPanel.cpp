#include "app/studio/inspector/HelpPanel.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/ElidedLabel.h"
#include "app/common/style/Widgets.h"
#include "app/studio/RuleSetTools.h"
#include "app/studio/inspector/Scale.h"

#include <QVBoxLayout>

namespace golem {

HelpPanel::HelpPanel(const Document& document)
    : m_document(document), m_title(new ElidedLabel), m_range(new QLabel), m_help(paragraph("muted")),
      m_path(new ElidedLabel) {
    setObjectName("helpPanel");
    setFixedHeight(94);
    m_title->setProperty("tone", "heading");
    m_range->setProperty("tone", "muted");
    m_path->setObjectName("fieldPath");
    m_help->setAlignment(Qt::AlignTop);
    for (QLabel* label : {m_range, m_help, m_path})
        label->setProperty("small", true);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_range);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 7, 12, 6);
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(m_help, 1);
    column->addWidget(m_path);
}

void HelpPanel::describe(const std::string& path) {
    const std::optional<Slot> slot = m_document.preset().slotAt(path);
    const bool number =
        slot && (slot->field->type == FieldType::Number || slot->field->type == FieldType::Count);
    m_title->setText(slot ? fieldTitle(m_document.preset(), path) : tr("Tune while you play"));
    m_range->setText(number ? Scale(*slot->field, m_document).rangeText() : QString());
    m_help->setText(slot ? toQString(slot->field->help)
                         : tr("An edit applies %1. Hold Shift to drag a slider finely. "
                              "Enter or Esc gives the keys back to the game.")
                               .arg(toolsOf(m_document.preset()).whenEditsApply()));
    m_path->setText(slot ? toQString(path) : QString());
}

} // namespace golem
