#include "app/main/Bosses.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/duel/ascent/Ascent.h"
#include "app/duel/ascent/PersonalBests.h"
#include "app/studio/PresetFiles.h"
#include "app/studio/Studio.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/rules/Tuning.h"
#include "game/preset/BuiltIns.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QTimer>

#include <QDir>
#include <utility>

namespace golem {
namespace {

/// Stands in the title's row for whichever guardian is next.
constexpr const char* ascentSource = ":ascent";

const QStringList& freeDuels() {
    static const QStringList names{"warden", "duellist", "colossus"};
    return names;
}

QString nameOf(const Preset& preset) {
    return toQString(preset.name()).simplified();
}

QVariantMap choice(const QString& name, const QString& emblem = {}) {
    return {{"name", name}, {"emblem", emblem}};
}

} // namespace

Bosses::Bosses(Document& document, Studio& studio, Ascent& ascent, const PersonalBests& bests)
    : m_document(document), m_studio(studio), m_ascent(ascent), m_bests(bests) {
    rememberHome();
    connect(&document, &Document::aboutToLoad, this, [this] {
        m_visiting = m_leaving;
        m_ascent.setClimbing(false);
    });
    connect(&ascent, &Ascent::changed, this, [this] {
        listChoices();
        emit changed();
    });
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
    return int(m_sources.indexOf(m_ascent.climbing() ? ascentSource
                                 : m_visiting        ? m_document.builtInName()
                                                     : m_home.source()));
}

QString Bosses::next() const {
    const QString& open = m_document.builtInName();
    if (m_document.borrowed())
        return {};
    if (open == "classic")
        return m_ascent.resumesAt();
    if (m_ascent.climbing())
        return open == m_ascent.resumesAt() || m_ascent.resumesAt() == m_ascent.reached().first()
                   ? QString()
                   : m_ascent.resumesAt();
    const QStringList order = QStringList{"trial"} + freeDuels();
    return order.contains(open) ? order.value(order.indexOf(open) + 1) : QString();
}

void Bosses::choose(int place) {
    const QString source = m_sources.at((place + m_sources.size()) % m_sources.size());
    visit(source == ascentSource ? Visit{.source = m_ascent.resumesAt(), .climbing = true} : Visit{source});
}

void Bosses::keepUpWithClimb() {
    if (m_ascent.climbing() && m_document.builtInName() != m_ascent.resumesAt() &&
        !m_studio.hasEditsToAskAbout())
        visit({.source = m_ascent.resumesAt(), .climbing = true});
}

void Bosses::goOn() {
    visit({.source = next(), .fighting = true, .climbing = next() == m_ascent.resumesAt()});
}

QVariantList Bosses::freeFights() const {
    constexpr int mostFiles = 5;
    QVariantList fights;
    for (const QString& name : freeDuels() + m_ascent.reached())
        fights << QVariantMap{{"name", name}, {"note", m_bests.bestOf(name)}, {"source", name}};
    QStringList files = PresetFiles::recent();
    files.removeIf([](const QString& path) {
        return !QFileInfo::exists(path) || !path.endsWith(".json", Qt::CaseInsensitive);
    });
    for (const QString& path : files.mid(0, mostFiles))
        fights << QVariantMap{{"name", QFileInfo(path).baseName()},
                              {"note", tr("In %1").arg(QFileInfo(path).dir().dirName())},
                              {"source", path}};
    return fights;
}

void Bosses::challenge(const QString& source) {
    visit({.source = source, .fighting = true});
}

void Bosses::visit(const Visit& wanted) {
    const auto go = [this, wanted] {
        if (!open(wanted))
            return;
        m_ascent.setClimbing(wanted.climbing);
        if (wanted.fighting)
            emit challenged();
    };
    // A question or a file's error runs an event loop, which must not delete the menu entry that is calling.
    // With no chance of either, it opens at once, before the next key.
    if (m_studio.hasEditsToAskAbout() ||
        (wanted.source != m_home.source() && !isBuiltIn(wanted.source.toStdString())))
        QTimer::singleShot(0, this, go);
    else
        go();
}

bool Bosses::open(const Visit& wanted) {
    const QString& source = wanted.source;
    // Restored edits may have stood in for a file that was absent, so only the file knows its preset.
    if (wanted.climbing || source != m_home.source() || (m_home.guessed && !m_home.filePath.isEmpty())) {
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
    if (!m_visiting && !m_document.borrowed()) {
        m_home = m_document.origin();
        m_home.onlyCopy = false; // Its file is looked at afresh on the way back.
    }
    listChoices();
}

void Bosses::listChoices() {
    m_sources = {"classic", ascentSource, "trial", "threefold"};
    QVariantList choices{choice("CLASSIC", "I"), choice(tr("THE ASCENT"), "ascent"), choice("TRIAL", "II"),
                         choice("THREEFOLD", "threefold")};
    if (!m_sources.contains(m_home.builtInName)) {
        const QString name = nameOf(*(m_home.launched ? m_home.launched : m_home.saved));
        // A copy of a built-in has its name, so the file's tells the two apart.
        const bool namesake = isBuiltIn(name.toLower().toStdString()) && !m_home.source().isEmpty();
        m_sources.prepend(m_home.source());
        choices.prepend(choice(namesake ? QFileInfo(m_home.source()).baseName() : name));
    }
    // One from Free Fight has a place for as long as it is open.
    if (m_visiting && !m_document.borrowed() && !m_ascent.climbing() &&
        !m_sources.contains(m_document.builtInName())) {
        m_sources << m_document.builtInName();
        choices << choice(m_sources.last());
    }
    if (std::exchange(m_choices, choices) != choices)
        emit choicesChanged();
}

} // namespace golem
