#include "app/duel/timeline/AttackPalette.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/common/style/Widgets.h"
#include "app/duel/inspector/AttackActions.h"
#include "app/duel/timeline/PatternDrag.h"
#include "app/duel/timeline/PlanView.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QToolButton>

#include <set>

namespace golem {

AttackPalette::AttackPalette(Document& document, PlanView& plan, QWidget* parent)
    : QListWidget(parent), m_document(document), m_plan(plan), m_header(new QWidget(this)) {
    setObjectName("attackPalette");
    setAccessibleName(tr("Attacks"));
    setFixedWidth(112);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(0, LaneView::rulerHeight + 2, 0, 0);
    viewport()->setCursor(Qt::OpenHandCursor);

    QLabel* title = paragraph("muted");
    title->setText(tr("Attacks"));
    QToolButton* add = iconButton(Icon::Add, tr("New attack"));
    add->setFixedSize(20, 20);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    addNewAttackActions(*add->menu(), document);
    auto* row = new QHBoxLayout(m_header);
    row->setContentsMargins(10, 0, 5, 0);
    row->addWidget(title, 1);
    row->addWidget(add);

    connect(&document, &Document::changed, this, &AttackPalette::list);
    connect(&document, &Document::selectionChanged, this, &AttackPalette::followSelection);
    list();
}

void AttackPalette::list() {
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    std::set<std::string> used;
    for (int stage = 0; stage < std::ssize(tuning.stages); ++stage)
        for (const int attack : attacksIn(tuning, stage))
            used.insert(tuning.attackNames[attack]);

    const Names& names = m_document.preset().keys("attacks");
    while (count() > std::ssize(names))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(names); ++row) {
        if (row == count())
            addItem(QString());
        const QString name = toQString(names[row]);
        const bool inUse = used.contains(names[row]);
        const QString hint =
            inUse ? tr("Drag it into a pattern.") : tr("Not used yet: drag it into a pattern.");
        item(row)->setText(name.simplified());
        item(row)->setForeground(inUse ? colours::text : colours::changed);
        item(row)->setToolTip(toolTipText(name + '\n' + hint));
    }
    followSelection();
}

void AttackPalette::followSelection() {
    if (const int attack = attackAt(m_document.preset(), m_document.selection()); attack >= 0)
        setCurrentRow(attack);
    else
        clearSelection();
}

void AttackPalette::showCurrentFields() {
    if (currentRow() >= 0)
        m_document.select("attacks." + m_document.preset().keys("attacks")[currentRow()] + ".kind");
}

void AttackPalette::appendCurrent() {
    const Preset& preset = m_document.preset();
    if (currentRow() < 0 || !m_document.problems().empty())
        return;
    const std::string& attack = preset.keys("attacks")[currentRow()];
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    const int stage = tuning.rules.phases ? m_plan.plan().stageOf(m_plan.plan().openRow) : 0;
    if (const auto longer =
            tuning.stages[stage].chooses()
                ? withChoiceAdded(preset, attack, stage)
                : withAttackInserted(preset, attack, {stage, int(patternIn(preset, stage).size())}))
        m_document.replace(*longer, tr("Insert %1").arg(toQString(attack)));
}

QPointF AttackPalette::overPlan(const QMouseEvent& event) const {
    return m_plan.viewport()->mapFrom(window(), viewport()->mapTo(window(), event.position()));
}

void AttackPalette::mousePressEvent(QMouseEvent* event) {
    QListWidget::mousePressEvent(event);
    if (const int row = indexAt(event->pos()).row(); row >= 0 && event->button() == Qt::LeftButton)
        m_plan.patternDrag().pickUp(m_document.preset().keys("attacks")[row], {}, overPlan(*event));
}

void AttackPalette::mouseMoveEvent(QMouseEvent* event) {
    m_plan.patternDrag().moveTo(overPlan(*event), event->modifiers());
}

void AttackPalette::mouseReleaseEvent(QMouseEvent* event) {
    QListWidget::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !m_plan.patternDrag().drop() && itemAt(event->pos()))
        showCurrentFields();
}

void AttackPalette::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && itemAt(event->pos()))
        appendCurrent();
}

void AttackPalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_plan.patternDrag().holding()) {
        m_plan.patternDrag().cancel();
    } else if (event->key() == Qt::Key_Insert || event->key() == Qt::Key_Right) {
        appendCurrent();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        QListWidget::keyPressEvent(event);
        showCurrentFields();
    } else {
        event->ignore();
    }
}

void AttackPalette::contextMenuEvent(QContextMenuEvent* event) {
    m_plan.patternDrag().cancel();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_document, &Document::changed, menu, &QMenu::close);
    if (currentRow() >= 0)
        addAttackActions(*menu, m_document, currentRow());
    else
        addNewAttackActions(*menu, m_document);
    menu->popup(event->globalPos());
}

void AttackPalette::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    m_header->setGeometry(0, 0, width() - 1, LaneView::rulerHeight + 2);
}

} // namespace golem
