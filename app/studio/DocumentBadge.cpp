#include "app/studio/DocumentBadge.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/ElidedLabel.h"
#include "app/common/style/Widgets.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace golem {

DocumentBadge::DocumentBadge(const Document& document, const QList<QAction*>& actions, QWidget& parent)
    : QWidget(&parent), m_document(document), m_news(new ElidedLabel), m_name(new ElidedLabel),
      m_state(new QLabel) {
    m_name->setProperty("tone", "heading");
    m_name->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_name->setMaximumWidth(280);
    m_news->setObjectName("news");
    m_news->setProperty("tone", "good");
    m_news->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_state->setObjectName("fileState");
    m_state->setFixedWidth(64);
    m_state->setProperty("small", true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(2);
    row->addWidget(m_news, 1);
    row->addWidget(m_name);
    row->addSpacing(6);
    row->addWidget(m_state);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedSize(26, 24);
        row->addWidget(button);
    }

    m_announcing.setSingleShot(true);
    m_announcing.setInterval(6000);
    connect(&m_announcing, &QTimer::timeout, m_news, &QLabel::clear);
    connect(&document, &Document::changed, this, &DocumentBadge::refresh);
    connect(&document, &Document::fileStateChanged, this, &DocumentBadge::refresh);
    refresh();
}

void DocumentBadge::announce(const QString& news) {
    m_news->setText(news);
    m_announcing.start();
}

void DocumentBadge::refresh() {
    const QString& file = m_document.filePath();
    m_name->setText(m_document.displayName());
    m_name->setToolTip(file.isEmpty() ? QString() : toolTipText(file));
    m_state->setText(m_document.modified()                ? tr("● Edited")
                     : m_document.borrowed()              ? tr("Replay")
                     : !file.isEmpty()                    ? tr("Saved")
                     : m_document.builtInName().isEmpty() ? QString()
                                                          : tr("Built-in"));
    setTone(*m_state, m_document.modified() ? "caution" : "muted");
}

} // namespace golem
