#include "app/studio/inspector/AddSection.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Icons.h"
#include "app/studio/RuleSetTools.h"

#include <QGridLayout>
#include <QPushButton>

namespace golem {

AddSection::AddSection(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_header(new SectionHeader(tr("Add…"))), m_buttons(new QWidget) {
    setObjectName("additions");
    m_header->setObjectName("addHeader");
    auto* grid = new QGridLayout(m_buttons);
    grid->setContentsMargins(12, 4, 8, 10);
    grid->setSpacing(5);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addWidget(m_buttons);
    connect(m_header, &SectionHeader::clicked, this, [this] {
        m_open = !m_open;
        emit toggled();
    });
}

bool AddSection::refresh(const std::set<std::string_view>& topicsShown) {
    std::vector<Addition> offered = toolsOf(m_document.preset()).additions(m_document);
    std::erase_if(offered, [&](const Addition& each) {
        return !each.topic.empty() && topicsShown.contains(each.topic);
    });
    m_header->showSummary({.open = m_open});
    m_buttons->setVisible(m_open);
    QStringList titles;
    for (const Addition& addition : m_open ? offered : std::vector<Addition>())
        titles << addition.title;
    if (std::exchange(m_titles, titles) == titles)
        return !offered.empty();

    auto* grid = static_cast<QGridLayout*>(m_buttons->layout());
    for (QPushButton* button : m_buttons->findChildren<QPushButton*>()) {
        grid->removeWidget(button);
        button->hide();
        button->deleteLater(); // It may be the one that was clicked.
    }
    for (int place = 0; place < titles.size(); ++place) {
        auto* button = new QPushButton(icon(Icon::Add), titles[place]);
        button->setStyleSheet("text-align: left; padding: 4px 6px;");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setToolTip(toolTipText(offered[place].help));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, title = titles[place]] { add(title); });
        grid->addWidget(button, place / 2, place % 2);
    }
    return !offered.empty();
}

void AddSection::add(const QString& title) {
    for (const Addition& addition : toolsOf(m_document.preset()).additions(m_document)) {
        if (addition.title != title)
            continue;
        if (addition.edit)
            m_document.replace(addition.edit(m_document.preset()), tr("Add %1").arg(title));
        m_document.select(addition.path(m_document.preset()));
    }
}

} // namespace golem
