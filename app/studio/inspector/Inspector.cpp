#include "app/studio/inspector/Inspector.h"

#include "app/common/document/Document.h"
#include "app/common/style/Colours.h"
#include "app/common/style/Icons.h"
#include "app/studio/inspector/EntryBox.h"
#include "app/studio/inspector/FieldList.h"
#include "app/studio/inspector/HelpPanel.h"
#include "app/studio/inspector/SearchBar.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace golem {

Inspector::Inspector(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_search(new SearchBar(document)), m_problems(new QPushButton),
      m_list(new FieldList(document, *m_search)), m_help(new HelpPanel(document)) {
    m_problems->setObjectName("problemBanner");
    m_problems->setIcon(icon(Icon::Problem, colours::problem));
    m_problems->setToolTip(tr("The fight keeps its last playable values. Click to go to the first problem."));
    m_problems->setFocusPolicy(Qt::TabFocus);

    // The banner is under the list, so that its coming does not move a slider that is being dragged.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_search);
    column->addWidget(m_list, 1);
    column->addWidget(m_problems);
    column->addWidget(m_help);
    m_problems->hide();

    for (const auto signal : {&Document::changed, &Document::fileStateChanged, &Document::timeUnitChanged,
                              &Document::linkedFileChanged})
        connect(&document, signal, this, &Inspector::refresh);
    connect(&document, &Document::selectionChanged, this, &Inspector::showSelection);
    connect(&document, &Document::aboutToLoad, m_search, &SearchBar::clear);
    connect(&document, &Document::ruleSetChanged, m_search, &SearchBar::clear);
    connect(m_problems, &QPushButton::clicked, this, [this] {
        m_document.select(m_document.problems().front().path);
        showSelection();
    });
    connect(m_list, &FieldList::pointedAt, this, [this](const std::string& path) {
        m_pointedAt = path;
        showHelp();
    });
}

void Inspector::focusSearch() {
    m_search->setFocus(Qt::ShortcutFocusReason);
    activateWindow();
}

void Inspector::finishTyping() {
    if (auto* box = qobject_cast<EntryBox*>(focusWidget()))
        box->finishTyping();
}

void Inspector::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        emit finished();
    else if (event->key() == Qt::Key_Down && m_search->hasFocus())
        m_list->focusFirstField();
    else
        QWidget::keyPressEvent(event);
}

void Inspector::showEvent(QShowEvent*) {
    refresh();
}

void Inspector::resizeEvent(QResizeEvent*) {
    constexpr int leastHeightForHelp = 380;
    m_help->setVisible(height() >= leastHeightForHelp);
}

void Inspector::refresh() {
    if (!isVisible())
        return;
    m_list->refresh();
    const int count = int(m_document.problems().size());
    m_problems->setVisible(count > 0);
    m_problems->setText(count == 1 ? tr("Edits are on hold until a problem is fixed")
                                   : tr("Edits are on hold until %1 problems are fixed").arg(count));
    showHelp();
}

void Inspector::showSelection() {
    if (!isVisible())
        return;
    m_list->reveal(m_document.selection());
    showHelp();
}

void Inspector::showHelp() {
    m_help->describe(m_pointedAt.empty() ? m_document.selection() : m_pointedAt);
}

} // namespace golem
