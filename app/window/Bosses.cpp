#include "app/window/Bosses.h"

#include "app/document/Document.h"
#include "app/studio/Studio.h"
#include "game/preset/BuiltIns.h"

#include <QScopedValueRollback>
#include <QTimer>

namespace golem {
namespace {

QStringList builtIns() {
    QStringList names;
    for (const std::string& name : builtInNames())
        names << QString::fromStdString(name);
    return names;
}

} // namespace

Bosses::Bosses(Document& document, Studio& studio) : m_document(document), m_studio(studio) {
    rememberHome();
    connect(&document, &Document::aboutToLoad, this, [this] { m_visiting = m_leaving; });
    connect(&document, &Document::fileStateChanged, this, &Bosses::rememberHome);
    connect(&document, &Document::fileStateChanged, this, &Bosses::changed);
    connect(&document, &Document::playableChanged, this, &Bosses::changed);
}

QString Bosses::current() const {
    return QString::fromStdString(m_document.tuning().name);
}

QStringList Bosses::others() const {
    QStringList names = builtIns();
    names.removeOne(m_document.builtInName());
    return names;
}

QString Bosses::next() const {
    const qsizetype place = builtIns().indexOf(m_document.builtInName());
    return place < 0 ? QString() : builtIns().value(place + 1);
}

QString Bosses::summary(const QString& builtIn) const {
    const Preset preset = builtInPreset(builtIn.toStdString());
    const auto attacks = preset.attackNames().size();
    const QString attackText = attacks == 1 ? tr("1 attack") : tr("%1 attacks").arg(attacks);
    return preset.stageCount() == 1 ? attackText
                                    : tr("%1 phases · %2").arg(preset.stageCount()).arg(attackText);
}

void Bosses::challenge(const QString& builtIn) {
    // Later: the question runs an event loop, which must not delete the menu entry that is calling.
    QTimer::singleShot(0, this, [this, builtIn] { visit(builtIn); });
}

void Bosses::comeHome() {
    if (m_visiting && !m_document.modified())
        m_document.load(Preset(m_home), QString(m_homeSource));
}

void Bosses::visit(const QString& builtIn) {
    const QScopedValueRollback leaving(m_leaving, true);
    if (m_studio.open(builtIn))
        emit challenged();
}

void Bosses::rememberHome() {
    // Saving a visited boss to a file makes it the player's own.
    m_visiting = m_visiting && m_document.filePath().isEmpty();
    if (m_visiting)
        return;
    m_home = m_document.saved();
    m_homeSource = m_document.filePath() + m_document.builtInName();
}

} // namespace golem
