#include "app/common/document/Document.h"

#include "app/common/document/Wording.h"
#include "game/fight/RuleSet.h"
#include "game/formats/LinkedFiles.h"
#include "game/preset/BuiltIns.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace golem {
namespace {

/// After Save As, every step must name its linked files from the new folder.
void relink(Draft& draft, const std::string& folder) {
    if (draft.preset->folder() != folder)
        draft.preset = std::make_shared<const Preset>(relinked(*draft.preset, folder));
}

} // namespace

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

std::optional<Value> Document::resetValue(const Slot& slot) const {
    const Entry* entry = m_lineage.earlier(slot.entry);
    const Value* value = preset().find(slot.path());
    if (!entry || !value)
        return {};
    const Slot before{slot.field, *entry};
    const Value* held = saved().find(before.path());
    // With none held it was dormant then, and woke with its standard value.
    const Value original = m_lineage.withPresentNames(*slot.field, held ? *held : slot.standard());
    return original != *value ? original : std::optional<Value>();
}

const Problem* Document::problemAt(const std::string& path) const {
    const auto found = std::ranges::find(m_problems, path, &Problem::path);
    return found == m_problems.end() ? nullptr : &*found;
}

void Document::set(const std::string& path, const Value& value) {
    Preset edited = preset();
    edited.set(path, value);
    if (const std::optional<Slot> slot = edited.slotAt(path); slot && slot->field->afterEdit)
        slot->field->afterEdit(edited, *slot);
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
    markSaved(stored);
}

void Document::markSaved(const StoredPreset& file) {
    relink(m_drafts.back(), file.preset.folder());
    Origin written;
    written.filePath = QFileInfo(file.source).absoluteFilePath();
    written.saved = draft().preset;
    written.digest = file.digest;
    written.text = file.text;
    written.reloads = origin().reloads;
    written.revision = draft().revision;
    *draft().origin = written;
    m_lineage = Lineage(preset(), saved());
    emit fileStateChanged();
}

void Document::markOnlyCopy() {
    draft().origin->onlyCopy = true;
    emit fileStateChanged();
}

void Document::confirmSaved(const StoredPreset& file) {
    Origin& known = *draft().origin;
    if (!known.guessed && !known.onlyCopy)
        return;
    if (known.guessed) {
        known.saved = std::make_shared<const Preset>(file.preset);
        known.text = file.text;
        m_lineage = Lineage(preset(), saved());
    }
    known.guessed = known.onlyCopy = false;
    emit fileStateChanged();
}

bool Document::conflictsWithFile() const {
    const QByteArray against = draft().editedAgainst();
    return QFileInfo::exists(filePath()) && (against.isEmpty() || against != digestOfPresetFile(filePath()));
}

QString Document::displayName() const {
    return filePath().isEmpty() ? QString::fromStdString(playable().name())
                                : QFileInfo(filePath()).fileName();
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
    return m_timeUnit == TimeUnit::Frames ? localNumber(seconds * playable().frameRate(), 1) + " f"
                                          : localNumber(seconds, 3) + " s";
}

void Document::push(Drafts drafts, const QString& stepName) {
    m_undoStack.push(new Edit(*this, std::move(drafts), menuText(stepName)));
}

void Document::show(Drafts drafts) {
    relink(drafts.back(), drafts.back().origin->saved->folder());
    const Drafts before = std::exchange(m_drafts, std::move(drafts));
    const Schema& schema = preset().schema();
    const bool moved = before.empty() || before.back().origin != draft().origin;
    const bool switched = !before.empty() && !before.back().preset->follows(schema);
    m_problems = problemsIn(preset());
    m_lineage = Lineage(preset(), saved());
    if (m_problems.empty())
        play(draft().preset);
    else if (moved || switched) // The last playable state is that of something else.
        play(saved().follows(schema)
                 ? origin().saved
                 : std::make_shared<const Preset>(builtInPreset(builtInNames(schema).front())));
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
    std::any tuning = ruleSetOf(*m_playable).compile(*m_playable);
    const std::type_index type = tuning.type();
    m_tunings[type] = std::move(tuning);
    emit playableChanged();
}

} // namespace golem
