#pragma once

#include "app/common/document/Draft.h"
#include "game/preset/Lineage.h"
#include "game/preset/Problems.h"

#include <QObject>
#include <QUndoStack>

#include <any>
#include <memory>
#include <typeindex>

namespace golem {

enum class TimeUnit : std::uint8_t { Seconds, Frames };

/// The open preset, its edits, and what every view of it shares.
class Document : public QObject {
    Q_OBJECT

public:
    /// Its presets must compile.
    explicit Document(const Origin& origin);
    /// `source` is a built-in's name, a file whose text is not known, or empty.
    explicit Document(const Preset& preset, const QString& source = {})
        : Document(Origin({preset, source})) {}

    /// As edited: it may have problems.
    const Preset& preset() const { return *draft().preset; }
    const std::vector<Problem>& problems() const { return m_problems; }
    /// The last state that had no problems, and what it compiles to.
    const Preset& playable() const { return *m_playable; }
    /// A rule set's Tuning for playable(). While another rule set is open it is the last that it had, for
    /// views that are hidden meanwhile. Throws std::out_of_range if that rule set has never been open.
    template <typename Tuning>
    const Tuning& tuning() const {
        return std::any_cast<const Tuning&>(m_tunings.at(typeid(Tuning)));
    }
    /// As opened or last saved.
    const Preset& saved() const { return *origin().saved; }
    /// What a reset would put in this slot, if it has been changed since then. It follows entries that
    /// were renamed or moved.
    std::optional<Value> resetValue(const Slot& slot) const;
    /// Null if the field has none.
    const Problem* problemAt(const std::string& path) const;

    // Each of these two is one undo step, or none if it changes nothing.
    void set(const std::string& path, const Value& value);
    void replace(const Preset& preset, const QString& stepName);
    /// All edits between these two are one step.
    void beginDrag();
    void endDrag();
    bool dragging() const { return m_dragging; }
    QUndoStack& undoStack() { return m_undoStack; }

    const Draft& draft() const { return m_drafts.back(); }
    const Origin& origin() const { return *draft().origin; }
    /// Those that were set aside with unsaved edits, then the one that is shown.
    const std::vector<Draft>& drafts() const { return m_drafts; }

    /// Starts afresh. There is nothing to undo but what it was launched with.
    void load(const Origin& origin);
    /// The same, with these edits as the one step to undo.
    void load(const Origin& origin, const Preset& edited, const QString& stepName);
    /// Shows a preset of another origin, as one undo step. Unsaved edits are set aside, and stay unsaved.
    void showInstead(const Origin& origin, const Preset& preset, const QString& stepName);
    /// The same for a replay's preset, unless that is shown already.
    void borrow(const Preset& preset, const QString& stepName);
    /// Gives up the shown draft for the last that was set aside, as one undo step.
    void bringBack();

    /// Takes another program's change to the file, as one undo step.
    void reload(const StoredPreset& stored);
    /// The preset is now what this file holds.
    void markSaved(const StoredPreset& file);
    /// The file has gone, or no longer reads.
    void markOnlyCopy();
    /// The file has the text that edits are made against.
    void confirmSaved(const StoredPreset& file);
    /// Whether a save would replace text that the shown draft was not made against. It reads the file.
    bool conflictsWithFile() const;

    bool modified() const { return draft().modified(); }
    /// The same, counting the drafts that were set aside.
    bool anyModified() const { return modified() || m_drafts.size() > 1; }
    bool borrowed() const { return origin().borrowed; }
    const QString& filePath() const { return origin().filePath; }
    const QString& builtInName() const { return origin().builtInName; }
    const QString& source() const { return origin().source(); }
    /// The file's name, or else the preset's.
    QString displayName() const;

    /// The path of the selected field, or empty.
    const std::string& selection() const { return m_selection; }
    void select(const std::string& path);

    TimeUnit timeUnit() const { return m_timeUnit; }
    void setTimeUnit(TimeUnit unit);
    /// "0.55 s" or "33 f", in the user's locale.
    QString timeText(double seconds) const;

signals:
    /// preset() changed, and perhaps problems().
    void changed();
    /// playable() and tuning() changed. It comes before changed().
    void playableChanged();
    /// The preset is now of another rule set. It comes after playableChanged() and before changed().
    void ruleSetChanged();
    /// load() is about to change the preset, and has changed it.
    void aboutToLoad();
    void loaded();
    /// modified(), anyModified() or origin() changed.
    void fileStateChanged();
    /// A file that the preset links to was read again, so what is said of its fields may have changed.
    void linkedFileChanged();
    void selectionChanged();
    void timeUnitChanged();

private:
    class Edit;
    using Drafts = std::vector<Draft>;

    void push(Drafts drafts, const QString& stepName);
    void show(Drafts drafts);
    void play(Snapshot preset);

    Drafts m_drafts; ///< Never empty.
    Snapshot m_playable;
    std::map<std::type_index, std::any> m_tunings;
    Lineage m_lineage; ///< Of preset() from saved().
    std::vector<Problem> m_problems;
    QUndoStack m_undoStack;
    std::string m_selection;
    TimeUnit m_timeUnit = TimeUnit::Seconds;
    int m_drags = 0;
    bool m_dragging = false;
};

} // namespace golem
