#include "app/duel/moves/MovePage.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Widgets.h"
#include "app/duel/inspector/AttackActions.h"
#include "app/duel/moves/MoveFloor.h"
#include "app/duel/moves/MoveTracks.h"
#include "game/duel/analysis/Rehearsal.h"
#include "game/duel/fields/DuelFields.h"
#include "game/fight/models/FightRunner.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHideEvent>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

namespace golem {

MovePage::MovePage(Document& document, FightRunner& runner)
    : m_document(document), m_runner(runner), m_attacks(new QComboBox),
      m_addHit(labelledButton(Icon::Add, tr("Add hit"))),
      m_preview(labelledButton(Icon::Loop, tr("Preview"))),
      m_tracks(new MoveTracks(document, runner, m_move)), m_floor(new MoveFloor(document, m_move)) {
    m_attacks->setAccessibleName(tr("Attack"));
    m_attacks->setFocusPolicy(Qt::TabFocus);
    m_attacks->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_preview->setCheckable(true);
    m_preview->setToolTip(
        tr("Loop this attack in the scene, against a dummy. It takes the place of the fight"));
    m_addHit->setToolTip(tr("Add a hit after the last"));
    QToolButton* add = labelledButton(Icon::Add, tr("New attack"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    addNewAttackActions(*add->menu(), document);

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_tracks);
    splitter->addWidget(m_floor);
    splitter->setStretchFactor(0, 5);
    splitter->setStretchFactor(1, 2);
    layOutPage(*this, {m_attacks, m_preview, m_addHit, add}, *splitter);

    connect(&document, &Document::playableChanged, this, &MovePage::follow);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (attackAt(m_document.playable(), m_document.selection()) != m_move.index)
            follow();
    });
    connect(m_attacks, &QComboBox::activated, this, [this] {
        m_document.select("attacks." + m_attacks->currentData().toString().toStdString() + ".kind");
    });
    connect(m_addHit, &QToolButton::clicked, this, [this] { addHit(m_document, m_move.name); });
    connect(m_preview, &QToolButton::clicked, this, &MovePage::setPreview);
    connect(&runner, &FightRunner::fightChanged, this,
            [this] { m_preview->setChecked(m_runner.rehearsing()); });
    connect(m_floor, &MoveFloor::dummyMoved, this, &MovePage::placeDummy);
}

void MovePage::showEvent(QShowEvent* /*event*/) {
    follow();
}

void MovePage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        setPreview(false);
}

void MovePage::follow() {
    if (!isVisible() || !m_document.playable().follows(duel::schema()))
        return;
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    const int wanted = attackAt(m_document.playable(), m_document.selection());
    // The selected attack, or else the one that it showed, or else the first.
    int best = noAttack;
    const auto rank = [&](int attack) {
        return attack == wanted ? 2 : tuning.attackNames[attack] == m_move.name ? 1 : 0;
    };
    m_attacks->clear();
    for (int attack = 0; attack < std::ssize(tuning.attacks); ++attack) {
        if (!tuning.attacks[attack].laidOut)
            continue;
        const QString name = toQString(tuning.attackNames[attack]);
        m_attacks->addItem(name.simplified(), name);
        if (best == noAttack || rank(attack) > rank(best)) {
            best = attack;
            m_attacks->setCurrentIndex(m_attacks->count() - 1);
        }
    }
    if (best == noAttack) {
        m_move = {};
        return setPreview(false);
    }
    const bool another = tuning.attackNames[best] != m_move.name;
    if (another)
        m_placedAt.reset();
    // It stands still while something is dragged, or the shapes would move under the pointer.
    const double distance = m_placedAt                          ? *m_placedAt
                            : m_document.dragging() && !another ? m_move.dummyDistance
                                                                : dummyDistance(tuning, best);
    m_move = {tuning.attackNames[best], best, tuning.attacks[best], distance};
    showMove();
    if (another)
        m_tracks->showAll();
}

void MovePage::placeDummy(double distance) {
    m_placedAt = m_move.dummyDistance = distance;
    showMove();
}

void MovePage::showMove() {
    m_addHit->setEnabled(m_move.values.hits.size() < duel::maxHits);
    m_tracks->rebuild();
    m_floor->rebuild();
    if (m_runner.rehearsing())
        setPreview(true);
}

void MovePage::setPreview(bool on) {
    if (on && m_move.index != noAttack)
        m_runner.rehearse(rehearsalLog(m_document.playable(), m_move.name, m_move.dummyDistance));
    else if (m_runner.rehearsing())
        m_runner.wait();
}

} // namespace golem
