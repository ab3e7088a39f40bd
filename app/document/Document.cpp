#include "app/document/Document.h"

#include "app/document/Wording.h"
#include "game/preset/BuiltIns.h"
#include "game/sim/threefold/Tuning.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace golem {

/// The one undo command: the whole preset before and after. Neighbouring steps share their snapshots.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, Snapshot after, const QString& name, bool borrowed)
        : QUndoCommand(name), m_document(document), m_before(document.m_preset), m_after(std::move(after)),
          m_drag(document.m_dragging ? document.m_drags : -1), m_borrowedBefore(document.m_borrowed),
          m_borrowedAfter(borrowed) {}

    void undo() override { m_document.show(m_before, m_borrowedBefore); }
    void redo() override { m_document.show(m_after, m_borrowedAfter); }
    int id() const override { return m_drag; }

    bool mergeWith(const QUndoCommand* next) override {
        m_after = static_cast<const Edit*>(next)->m_after;
        setObsolete(*m_after == *m_before);
        return true;
    }

private:
    Document& m_document;
    Snapshot m_before;
    Snapshot m_after;
    int m_drag;
    bool m_borrowedBefore;
    bool m_borrowedAfter;
};

Document::Document(const Preset& preset, const QString& source, QObject* parent) : QObject(parent) {
    m_undoStack.setUndoLimit(500);
    load(preset, source);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    m_undoStack.disconnect(this); // It reports becoming clean as it is destroyed.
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
    if (preset != *m_preset)
        m_undoStack.push(
            new Edit(*this, std::make_shared<const Preset>(preset), menuText(stepName), m_borrowed));
}

void Document::borrow(const Preset& preset, const QString& stepName) {
    if (preset != *m_preset)
        m_undoStack.push(new Edit(*this, std::make_shared<const Preset>(preset), menuText(stepName), true));
}

void Document::beginDrag() {
    ++m_drags;
    m_dragging = true;
}

void Document::endDrag() {
    m_dragging = false;
}

void Document::load(const Preset& preset, const QString& source) {
    m_saved = std::make_shared<const Preset>(preset);
    emit aboutToLoad();
    const bool builtIn = isBuiltIn(source.toStdString());
    m_builtInName = builtIn ? source : QString();
    m_filePath = builtIn || source.isEmpty() ? QString() : QFileInfo(source).absoluteFilePath();
    endDrag();
    select({});
    show(m_saved, false);
    m_undoStack.clear();
    emit fileStateChanged();
    emit loaded();
}

void Document::markSaved(const QString& path) {
    m_saved = m_preset;
    m_borrowed = false;
    m_builtInName.clear();
    m_filePath = QFileInfo(path).absoluteFilePath();
    m_undoStack.setClean();
    emit fileStateChanged();
}

QString Document::displayName() const {
    return m_filePath.isEmpty() ? QString::fromStdString(m_tuning.name) : QFileInfo(m_filePath).fileName();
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

void Document::show(Snapshot preset, bool borrowed) {
    const RuleSet rules = preset->ruleSet();
    const bool switched = m_preset && m_preset->ruleSet() != rules;
    m_preset = std::move(preset);
    m_borrowed = borrowed;
    m_problems = problemsIn(*m_preset);
    if (m_problems.empty())
        play(m_preset);
    else if (switched) // The last playable state is of no use for these rules.
        play(m_saved->ruleSet() == rules
                 ? m_saved
                 : std::make_shared<const Preset>(builtInPreset(builtInNames(rules).front())));
    if (switched) {
        select({});
        emit ruleSetChanged();
    }
    emit changed();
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
