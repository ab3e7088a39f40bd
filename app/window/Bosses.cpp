#include "app/window/Bosses.h"

#include "app/document/Document.h"
#include "app/document/Wording.h"
#include "app/studio/Studio.h"
#include "game/preset/BuiltIns.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QTimer>

#include <utility>

namespace golem {
namespace {

QStringList builtIns(RuleSet ruleSet) {
    QStringList names;
    for (const std::string& name : builtInNames(ruleSet))
        names << toQString(name);
    return names;
}

QString nameOf(const Preset& preset) {
    return toQString(preset.name()).simplified();
}

QVariantMap choice(const QString& name, bool threefold, qsizetype duelPlace = -1) {
    static const QStringList numerals{"I", "II", "III", "IV", "V", "VI", "VII", "VIII"};
    return {{"name", name}, {"threefold", threefold}, {"numeral", numerals.value(duelPlace)}};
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
    return nameOf(m_document.playable());
}

QString Bosses::summary() const {
    const Preset& preset = m_document.playable();
    if (preset.ruleSet() != RuleSet::Duel)
        return {};
    const auto attacks = preset.attackNames().size();
    const QString attackText = attacks == 1 ? tr("1 attack") : tr("%1 attacks").arg(attacks);
    return preset.stageCount() == 1 ? attackText
                                    : tr("%1 phases · %2").arg(preset.stageCount()).arg(attackText);
}

QString Bosses::trait() const {
    constexpr double hardToOutrun = 0.75; // Of the hero's speed.
    constexpr int manyAttacks = 8;
    const duel::Tuning& tuning = m_document.tuning();
    if (tuning.boss.moveSpeed > hardToOutrun * tuning.hero.moveSpeed)
        return tr("This guardian runs you down.");
    return std::ssize(tuning.attacks) >= manyAttacks ? tr("This guardian has much to teach you.") : QString();
}

int Bosses::chosen() const {
    if (m_document.borrowed())
        return -1;
    return int(m_sources.indexOf(m_visiting ? m_document.builtInName() : m_homeSource));
}

QString Bosses::next() const {
    const QStringList duels = builtIns(RuleSet::Duel);
    const qsizetype place = duels.indexOf(m_document.builtInName());
    return place < 0 || !m_document.isDuel() || m_document.borrowed() ? QString() : duels.value(place + 1);
}

void Bosses::choose(int place) {
    visit(m_sources.at((place + m_sources.size()) % m_sources.size()), false);
}

void Bosses::challenge(const QString& builtIn) {
    visit(builtIn, true);
}

void Bosses::visit(const QString& source, bool fighting) {
    const auto go = [this, source, fighting] {
        if (open(source) && fighting)
            emit challenged();
    };
    // A question runs an event loop, which must not delete the menu entry that is calling. With none to ask,
    // it opens at once, before the next key.
    if (m_document.modified())
        QTimer::singleShot(0, this, go);
    else
        go();
}

bool Bosses::open(const QString& source) {
    const bool away = source != m_homeSource;
    const QDateTime written = QFileInfo(source).lastModified();
    if (away || (m_homeWritten.isValid() && written.isValid() && written != m_homeWritten)) {
        const QScopedValueRollback leaving(m_leaving, away);
        return m_studio.open(source);
    }
    const Preset home = m_home; // The answer may be to save the visited preset, which then becomes home.
    if (!m_studio.confirmLeavingPreset())
        return false;
    if (m_visiting || m_document.filePath() != source) // Unless it was saved over home's own file.
        m_document.load(home, source);
    return true;
}

void Bosses::rememberHome() {
    // Saving a visited boss to a file makes it the player's own.
    m_visiting = m_visiting && m_document.filePath().isEmpty();
    if (m_visiting)
        return;
    m_home = m_document.saved();
    m_homeSource = m_document.filePath() + m_document.builtInName();
    m_homeWritten = QFileInfo(m_document.filePath()).lastModified();

    const QStringList duels = builtIns(RuleSet::Duel);
    m_sources = duels + builtIns(RuleSet::Threefold);
    QVariantList choices;
    for (const QString& name : m_sources)
        choices << choice(name.toUpper(), !duels.contains(name), duels.indexOf(name));
    if (m_document.builtInName().isEmpty()) {
        m_sources.prepend(m_homeSource);
        // A copy of a built-in has its name, so the file's tells the two apart.
        const bool namesake = isBuiltIn(nameOf(m_home).toLower().toStdString()) && !m_homeSource.isEmpty();
        choices.prepend(choice(namesake ? QFileInfo(m_homeSource).baseName() : nameOf(m_home), false));
    }
    if (std::exchange(m_choices, choices) != choices)
        emit choicesChanged();
}

} // namespace golem
