#include "app/duel/DuelAdditions.h"

#include "app/common/document/Document.h"
#include "app/common/style/Icons.h"
#include "app/duel/ReportDialog.h"
#include "app/duel/fairness/FairnessPanel.h"
#include "app/duel/inspector/AttackActions.h"
#include "app/duel/looks/DocumentLook.h"
#include "app/duel/results/HitLogDialog.h"
#include "app/studio/FileDrops.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/formats/HitLogFile.h"

#include <QMenu>

namespace golem {

DuelAdditions::DuelAdditions(QWidget& window, Studio& studio, Document& document, FightRunner& runner,
                             HitLogKeeper& hitLog)
    : m_window(window), m_studio(studio), m_document(document), m_runner(runner), m_hitLog(hitLog),
      m_testers(window, document, studio.files()) {
    const DocumentLook* look = &DocumentLook::of(document);
    connect(&studio, &Studio::modelOffered, look, &DocumentLook::choose);
    connect(look, &DocumentLook::notice, &studio, &Studio::problem);
    connect(&m_testers, &Testers::done, &studio, &Studio::problem);
    studio.drops().collect(isHitLog);
    connect(&studio.drops(), &FileDrops::collected, this, &DuelAdditions::showResults, Qt::QueuedConnection);
}

DuelAdditions::~DuelAdditions() = default;

Studio::Additions DuelAdditions::make() {
    m_fairness = new FairnessPanel(m_document, m_runner, m_hitLog, m_testers);
    connect(m_fairness, &FairnessPanel::finished, &m_studio, &Studio::keysReturned);
    connect(m_fairness, &FairnessPanel::fieldChosen, &m_studio, &Studio::revealInspector);

    const auto action = [this](const QString& text, auto triggered) {
        auto* made = new QAction(text, &m_window);
        connect(made, &QAction::triggered, this, triggered);
        return forDuels(made);
    };
    QAction* report = action(tr("Write a Report…"), &DuelAdditions::offerReport);
    report->setShortcut(QKeySequence("Ctrl+Shift+R"));
    auto* newAttack = new QMenu(tr("New Attack"), &m_window);
    newAttack->setIcon(icon(Icon::Add));
    addNewAttackActions(*newAttack, m_document);
    return {.docks = {{"fairness", tr("Fairness"), m_fairness, Qt::BottomDockWidgetArea}},
            .fileActions = {report, action(tr("Package for a Tester…"), [this] { m_testers.pack(); })},
            .editActions = {forDuels(newAttack->menuAction())},
            .playActions = {action(tr("Compare…"), &DuelAdditions::compareRequested),
                            action(tr("Hit Log…"), [this] { HitLogDialog(m_hitLog, &m_window).exec(); })}};
}

QAction* DuelAdditions::forDuels(QAction* action) {
    const auto follow = [this, action, text = action->text()] {
        const bool own = m_document.preset().follows(duel::schema());
        action->setEnabled(own);
        action->setText(own ? text : tr("%1 (duels only)").arg(QString(text).remove(u'…')));
    };
    connect(&m_document, &Document::ruleSetChanged, this, follow);
    follow();
    return action;
}

void DuelAdditions::showResults(const QStringList& paths) {
    m_testers.addResults(paths);
    emit studioNeeded();
    if (m_fairness)
        m_fairness->reveal(FairnessPanel::PeopleTab);
}

void DuelAdditions::offerReport() {
    if (!m_report)
        m_report =
            std::make_unique<ReportDialog>(m_document, m_studio.files(), m_testers.results(), m_window);
    m_report->show();
    m_report->activateWindow();
}

} // namespace golem
