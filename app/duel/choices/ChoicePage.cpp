#include "app/duel/choices/ChoicePage.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Widgets.h"
#include "app/duel/choices/ChoiceChart.h"
#include "app/studio/inspector/ListActions.h"
#include "game/duel/fields/Composing.h"
#include "game/duel/fields/DuelFields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace golem {

ChoicePage::ChoicePage(Document& document, FightRunner& runner)
    : m_document(document), m_stages(new QComboBox), m_side(new QComboBox),
      m_coolingDown(new QCheckBox(tr("On cooldown"))), m_chart(new ChoiceChart(document, runner)) {
    m_stages->setAccessibleName(tr("Health phase"));
    m_side->setAccessibleName(tr("Hero's side"));
    m_side->addItems({tr("In front"), tr("To a flank"), tr("Behind")});
    m_side->setToolTip(tr("Show the chances for a hero on this side of the boss"));
    m_coolingDown->setToolTip(tr("Show the chances while every choice with a cooldown is waiting for it"));
    QToolButton* add = labelledButton(Icon::Add, tr("Add choice"));
    add->setPopupMode(QToolButton::InstantPopup);
    auto* attacks = new QMenu(add);
    add->setMenu(attacks);
    for (QWidget* control : QList<QWidget*>{m_stages, m_side, m_coolingDown})
        control->setFocusPolicy(Qt::TabFocus);

    auto* scroller = new QScrollArea;
    scroller->setWidget(m_chart);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    layOutPage(*this, {m_stages, add, m_side, m_coolingDown}, *scroller);

    for (const auto signal : {&Document::playableChanged, &Document::selectionChanged})
        connect(&document, signal, this, &ChoicePage::follow);
    connect(m_side, &QComboBox::activated, this, &ChoicePage::follow);
    connect(m_coolingDown, &QCheckBox::toggled, this, &ChoicePage::follow);
    connect(m_stages, &QComboBox::activated, this, [this] {
        m_document.select("stages." + std::to_string(m_stages->currentData().toInt()) + ".order");
    });
    connect(&document, &Document::changed, attacks, &QMenu::close);
    connect(attacks, &QMenu::aboutToShow, this, [this, attacks] {
        attacks->clear();
        const int stage = m_chart->stage();
        const std::string list = "stages." + std::to_string(stage) + ".choices";
        for (const std::string& name :
             m_document.problems().empty() ? m_document.preset().keys("attacks") : Names())
            attacks
                ->addAction(menuText(toQString(name)), this,
                            [this, name, stage, list] {
                                m_document.replace(withChoiceAdded(m_document.preset(), name, stage).value(),
                                                   tr("Add a Choice"));
                                selectEntry(m_document, list + '.' + m_document.preset().keys(list).back());
                            })
                ->setEnabled(m_document.preset().count(list) < duel::maxChoices);
    });
}

void ChoicePage::showEvent(QShowEvent* /*event*/) {
    follow();
}

void ChoicePage::follow() {
    if (!isVisible() || !m_document.playable().follows(duel::schema()))
        return;
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    const std::optional<Slot> selected = m_document.playable().slotAt(m_document.selection());
    const int wanted =
        selected && selected->field->path.starts_with("stages.") ? int(selected->entry.indices[0]) : -1;
    m_stages->clear();
    for (int stage = 0; stage < std::ssize(tuning.stages); ++stage)
        if (tuning.stages[stage].chooses())
            m_stages->addItem(tr("Phase %1").arg(stage + 1), stage);
    const int place = m_stages->findData(wanted);
    m_stages->setCurrentIndex(place >= 0 ? place : std::max(m_stages->findData(m_chart->stage()), 0));
    if (m_stages->count() > 0)
        m_chart->showStage(m_stages->currentData().toInt(),
                           {duel::Side(m_side->currentIndex() + 1), m_coolingDown->isChecked()});
}

} // namespace golem
