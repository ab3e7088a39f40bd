#include "app/document/Document.h"

#include "app/document/Wording.h"
#include "game/preset/BuiltIns.h"
#include "game/sim/threefold/Tuning.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace golem {

/// The one undo command: the drafts before and after. Neighbouring steps share their snapshots.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, Drafts after, const QString& name)
        : QUndoCommand(name), m_document(document), m_before(document.m_drafts), m_after(std::move(after)),
          m_drag(document.m_dragging ? document.m_drags : -1) {}

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return m_drag; }

    bool mergeWith(const QUndoCommand* next) override {
        m_after = static_cast<const Edit*>(next)->m_after;
        setObsolete(*m_after.back().preset == *m_before.back().preset);
        return true;
    }

private:
    Document& m_document;
    Drafts m_before;
    Drafts m_after;
    int m_drag;
};

Document::Document(const Origin& origin) {
    m_undoStack.setUndoLimit(500);
    load(origin);
}

const Value* Document::resetValue(const Slot& slot) const {
    if (saved().ruleSet() != preset().ruleSet())
        return nullptr;
    const std::string path = slot.path();
    const Value* original = saved().find(path);
    if (!original && saved().slotAt(path)) // It was dormant then, and woke with its standard value.
        original = &slot.standard();
    const Value* value = preset().find(path);
    return original && value && *original != *value ? original : nullptr;
}

const Problem* Document::problemAt(const std::string& path) const {
    const auto found = std::ranges::find(m_problems, path, &Problem::path);
    return found == m_problems.end() ? nullptr : &*found;
}

void Document::set(const std::string& path, const Value& value) {
    Preset edited = preset();
    edited.set(path, value);
    replace(edited, tr("Change %1").arg(fieldTitle(preset(), path)));
}

void Document::replace(const Preset& preset, const QString& stepName) {
    if (preset == this->preset())
        return;
    Drafts drafts = m_drafts;
    drafts.back().preset = std::make_shared<const Preset>(preset);
    if (preset == saved())
        drafts.back().revision = origin().revision;
    push(std::move(drafts), stepName);
}

void Document::beginDrag() {
    ++m_drags;
    m_dragging = true;
}

void Document::endDrag() {
    m_dragging = false;
}

void Document::load(const Origin& origin) {
    const Snapshot first = origin.launched ? origin.launched : origin.saved;
    load(origin, *first, tr("Apply --set"));
}

void Document::load(const Origin& origin, const Preset& edited, const QString& stepName) {
    const auto own = std::make_shared<Origin>(origin);
    emit aboutToLoad();
    endDrag();
    select({});
    show({{own->saved, own, own->revision}});
    m_undoStack.clear();
    replace(edited, stepName);
    emit loaded();
}

void Document::showInstead(const Origin& origin, const Preset& preset, const QString& stepName) {
    Drafts drafts = m_drafts;
    if (!modified())
        drafts.pop_back();
    drafts.push_back(
        {std::make_shared<const Preset>(preset), std::make_shared<Origin>(origin), origin.revision});
    endDrag();
    push(std::move(drafts), stepName);
}

void Document::borrow(const Preset& preset, const QString& stepName) {
    if (preset == this->preset())
        return;
    Origin replay({preset});
    replay.borrowed = true;
    showInstead(replay, preset, stepName);
}

void Document::bringBack() {
    endDrag();
    push({m_drafts.begin(), m_drafts.end() - 1}, tr("Return to Unsaved Edits"));
}

void Document::reload(const StoredPreset& stored) {
    Origin& known = *draft().origin;
    if (stored.preset != preset()) {
        Drafts drafts = m_drafts;
        drafts.back().preset = std::make_shared<const Preset>(stored.preset);
        drafts.back().revision = ++known.reloads;
        endDrag();
        push(std::move(drafts), tr("Reload"));
    }
    markSaved(known.filePath, stored.digest);
}

void Document::markSaved(const QString& path, const QByteArray& digest) {
    Origin written;
    written.filePath = QFileInfo(path).absoluteFilePath();
    written.saved = draft().preset;
    written.digest = digest;
    written.reloads = origin().reloads;
    written.revision = draft().revision;
    *draft().origin = written;
    emit fileStateChanged();
}

void Document::markOnlyCopy() {
    draft().origin->onlyCopy = true;
    emit fileStateChanged();
}

void Document::confirmSaved(const Preset& preset) {
    Origin& known = *draft().origin;
    if (!known.guessed && !known.onlyCopy)
        return;
    known.saved = std::make_shared<const Preset>(preset);
    known.guessed = known.onlyCopy = false;
    emit fileStateChanged();
}

bool Document::conflictsWithFile() const {
    const QByteArray against = draft().editedAgainst();
    return QFileInfo::exists(filePath()) && (against.isEmpty() || against != digestOfPresetFile(filePath()));
}

QString Document::displayName() const {
    return filePath().isEmpty() ? QString::fromStdString(m_tuning.name) : QFileInfo(filePath()).fileName();
}

void Document::select(const std::string& path) {
    if (path == m_selection)
        return;
    m_selection = path;
    emit selectionChanged();
}

void Document::setTimeUnit(TimeUnit unit) {
    if (std::exchange(m_timeUnit, unit) != unit)
        emit timeUnitChanged();
}

QString Document::timeText(double seconds) const {
    return m_timeUnit == TimeUnit::Frames ? localNumber(seconds * m_tuning.frameRate, 1) + " f"
                                          : localNumber(seconds, 3) + " s";
}

void Document::push(Drafts drafts, const QString& stepName) {
    m_undoStack.push(new Edit(*this, std::move(drafts), menuText(stepName)));
}

void Document::show(Drafts drafts) {
    const Drafts before = std::exchange(m_drafts, std::move(drafts));
    const RuleSet rules = preset().ruleSet();
    const bool moved = before.empty() || before.back().origin != draft().origin;
    const bool switched = !before.empty() && before.back().preset->ruleSet() != rules;
    m_problems = problemsIn(preset());
    if (m_problems.empty())
        play(draft().preset);
    else if (moved || switched) // The last playable state is that of something else.
        play(saved().ruleSet() == rules
                 ? origin().saved
                 : std::make_shared<const Preset>(builtInPreset(builtInNames(rules).front())));
    if (switched) {
        select({});
        emit ruleSetChanged();
    }
    emit changed();
    if (moved || before.back().modified() != modified())
        emit fileStateChanged();
}

void Document::play(Snapshot preset) {
    m_playable = std::move(preset);
    if (m_playable->isDuel()) {
        m_tuning = compile(*m_playable);
    } else {
        static const duel::Tuning idle = compile(builtInPreset(builtInNames().front()));
        m_threefoldTuning = std::make_shared<const threefold::Tuning>(compileThreefold(*m_playable));
        m_tuning = idle;
        m_tuning.name = m_threefoldTuning->name;
        m_tuning.frameRate = m_threefoldTuning->frameRate;
    }
    emit playableChanged();
}

} // namespace golem
