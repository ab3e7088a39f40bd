#include "app/studio/NoticeBar.h"

#include "app/common/document/DiskWatch.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/common/style/ElidedLabel.h"
#include "app/common/style/Widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace golem {

NoticeBar::NoticeBar(DiskWatch& disk, QWidget& parent)
    : QToolBar(&parent), m_disk(disk), m_text(new ElidedLabel) {
    setObjectName("noticeBar");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    auto* sign = new QLabel;
    sign->setPixmap(icon(Icon::Problem, colours::changed).pixmap({16, 16}, devicePixelRatio()));
    m_text->setObjectName("notice");
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* reload = new QPushButton(tr("Reload"));
    reload->setObjectName("reload");
    reload->setToolTip(tr("Take the file's values. Undo brings yours back."));
    reload->setFocusPolicy(Qt::TabFocus);
    m_reload = reload;
    QToolButton* dismiss = iconButton(Icon::Close, tr("Keep what is open"));

    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(sign);
    row->addWidget(m_text, 1);
    row->addWidget(reload);
    row->addWidget(dismiss);
    addWidget(content);

    connect(reload, &QPushButton::clicked, &disk, &DiskWatch::reload);
    connect(dismiss, &QToolButton::clicked, &disk, &DiskWatch::dismiss);
    connect(&disk, &DiskWatch::noticeChanged, this, &NoticeBar::refresh);
}

void NoticeBar::setAllowed(bool allowed) {
    m_allowed = allowed;
    refresh();
}

void NoticeBar::refresh() {
    m_text->setText(m_disk.notice());
    m_text->setToolTip(toolTipText(m_disk.notice()));
    m_reload->setVisible(m_disk.canReload());
    setVisible(m_allowed && !m_text->text().isEmpty());
}

} // namespace golem
