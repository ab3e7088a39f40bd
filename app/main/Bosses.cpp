#include "app/main/Bosses.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/studio/Studio.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/rules/Tuning.h"
#include "game/preset/BuiltIns.h"
#include "game/threefold/fields/ThreefoldFields.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QTimer>

#include <utility>

namespace golem {
namespace {

QStringList builtIns(const Schema& schema) {
    QStringList names;
    for (const std::string& name : builtInNames(schema))
        if (name != blankName)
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
    if (!preset.follows(duel::schema()))
        return {};
    const auto attacks = preset.keys("attacks").size();
    const QString attackText = attacks == 1 ? tr("1 attack") : tr("%1 attacks").arg(attacks);
    return preset.count("stages") == 1 ? attackText
                                       : tr("%1 phases · %2").arg(preset.count("stages")).arg(attackText);
}

QString Bosses::trait() const {
    constexpr double hardToOutrun = 0.75; // Of the hero's speed.
    constexpr int manyAttacks = 8;
    if (!m_document.playable().follows(duel::schema()))
        return {};
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    if (tuning.boss.moveSpeed > hardToOutrun * tuning.hero.moveSpeed)
        return tr("This guardian runs you down.");
    return std::ssize(tuning.attacks) >= manyAttacks ? tr("This guardian has much to teach you.") : QString();
}

int Bosses::chosen() const {
    if (m_document.borrowed())
        return -1;
    return int(m_sources.indexOf(m_visiting ? m_document.builtInName() : m_home.source()));
}

QString Bosses::next() const {
    const QStringList duels = builtIns(duel::schema());
    const qsizetype place = duels.indexOf(m_document.builtInName());
    return place < 0 || m_document.borrowed() ? QString() : duels.value(place + 1);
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
    if (m_studio.hasEditsToAskAbout())
        QTimer::singleShot(0, this, go);
    else
        go();
}

bool Bosses::open(const QString& source) {
    // Restored edits may have stood in for a file that was absent, so only the file knows its preset.
    if (source != m_home.source() || (m_home.guessed && !m_home.filePath.isEmpty())) {
        const QScopedValueRollback leaving(m_leaving, true);
        return m_studio.open(source);
    }
    const Origin home = m_home; // The answer may be to save the visited preset, which then becomes home.
    if (!m_studio.confirmLeavingPreset())
        return false;
    m_document.load(Origin(m_home.source() == home.source() ? m_home : home));
    return true;
}

void Bosses::rememberHome() {
    // Saving a visited boss to a file makes it the player's own.
    m_visiting = m_visiting && m_document.filePath().isEmpty();
    if (m_visiting || m_document.borrowed())
        return;
    m_home = m_document.origin();
    m_home.onlyCopy = false; // Its file is looked at afresh on the way back.
    const QString name = nameOf(*(m_home.launched ? m_home.launched : m_home.saved));

    const QStringList duels = builtIns(duel::schema());
    m_sources = duels + builtIns(threefold::schema());
    QVariantList choices;
    for (const QString& source : m_sources)
        choices << choice(source.toUpper(), !duels.contains(source), duels.indexOf(source));
    if (!m_sources.contains(m_document.builtInName())) {
        m_sources.prepend(m_home.source());
        // A copy of a built-in has its name, so the file's tells the two apart.
        const bool namesake = isBuiltIn(name.toLower().toStdString()) && !m_home.source().isEmpty();
        choices.prepend(choice(namesake ? QFileInfo(m_home.source()).baseName() : name, false));
    }
    if (std::exchange(m_choices, choices) != choices)
        emit choicesChanged();
}

} // namespace golem
