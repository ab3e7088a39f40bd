#include "app/duel/looks/DocumentLook.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/duel/looks/LookEdits.h"
#include "game/duel/fields/DuelFields.h"
#include "game/formats/LinkedFiles.h"

#include <QFileInfo>

#include <utility>

namespace golem {

DocumentLook& DocumentLook::of(const Document& document) {
    auto* made = document.findChild<DocumentLook*>(QString(), Qt::FindDirectChildrenOnly);
    return made ? *made : *new DocumentLook(const_cast<Document&>(document)); // Only choose() edits.
}

DocumentLook::DocumentLook(Document& document) : m_document(document) {
    setParent(&document);
    connect(&document, &Document::playableChanged, this, [this] { follow(m_document.playable()); });
    connect(&document, &Document::aboutToLoad, this, [this] { m_chosen.reset(); });
    connect(this, &BossLook::changed, this, &DocumentLook::tellOfProblem, Qt::QueuedConnection);
    connect(this, &BossLook::modelRead, &document, &Document::linkedFileChanged);
    follow(document.playable());
}

void DocumentLook::choose(const QString& file) {
    if (!m_document.preset().follows(duel::schema()))
        return emit notice(tr("Only a duel's boss can have a model."));
    // By the path that the preset will give, so that it is not read a second time.
    Preset linking = m_document.preset();
    linking.put("boss.model", linkTo(linking, file));
    m_chosen = WatchedModel::of(linkedFile(linking, "boss.model"));
    if (!m_chosen->firstReading())
        return takeChosen();
    connect(m_chosen.get(), &WatchedModel::changed, this, &DocumentLook::takeChosen, Qt::QueuedConnection);
    constexpr int noticeAfterMilliseconds = 700;
    QTimer::singleShot(noticeAfterMilliseconds, this, [this] {
        if (m_chosen)
            emit notice(tr("Reading %1…").arg(QFileInfo(m_chosen->path()).fileName()));
    });
}

void DocumentLook::takeChosen() {
    if (!m_chosen || m_chosen->firstReading())
        return;
    const std::shared_ptr<WatchedModel> chosen = std::exchange(m_chosen, {});
    if (!m_document.preset().follows(duel::schema()))
        return;
    m_told.clear();
    // Guessing needs the attacks compiled. Without it they are guessed later, as they are played.
    const art::Skeleton* skeleton = m_document.problems().empty() ? chosen->skeleton().get() : nullptr;
    m_document.replace(withModel(m_document.preset(), chosen->path(), skeleton),
                       tr("Use %1").arg(QFileInfo(chosen->path()).fileName()));
    m_document.select("boss.model");
    tellOfProblem();
}

void DocumentLook::tellOfProblem() {
    const QString problem = model() ? problemWith(*model()) : QString();
    if (std::exchange(m_told, problem) != problem && !problem.isEmpty())
        emit notice(problem);
}

QString problemWith(const WatchedModel& model) {
    const QString name = QFileInfo(model.path()).fileName();
    if (!model.problem().isEmpty())
        return QObject::tr("%1%2. The golem stands in.").arg(name, model.problem().mid(model.path().size()));
    const Names warnings = model.skeleton() ? model.skeleton()->character().warnings : Names();
    return warnings.empty() ? QString() : name + ": " + toQString(warnings.front()) + '.';
}

} // namespace golem
