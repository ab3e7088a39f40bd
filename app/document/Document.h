#pragma once

#include "app/document/Draft.h"
#include "game/preset/Compile.h"

#include <QObject>
#include <QUndoStack>

#include <memory>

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
    /// For Threefold it is Classic's with this name and frame rate, so that hidden duel views stay sound.
    const duel::Tuning& tuning() const { return m_tuning; }
    /// Only for Threefold.
    const threefold::Tuning& threefoldTuning() const { return *m_threefoldTuning; }
    /// Of preset() and playable() alike.
    bool isDuel() const { return preset().isDuel(); }
    /// As opened or last saved.
    const Preset& saved() const { return *origin().saved; }
    /// What a reset would put in this slot; null unless it has been changed since then.
    const Value* resetValue(const Slot& slot) const;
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
    /// The preset is now what `path` holds, in the text with this digest.
    void markSaved(const QString& path, const QByteArray& digest);
    /// The file has gone, or no longer reads.
    void markOnlyCopy();
    /// The file has the text that edits are made against, which reads as this.
    void confirmSaved(const Preset& preset);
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
    /// isDuel() changed. It comes between those two.
    void ruleSetChanged();
    /// load() is about to change the preset, and has changed it.
    void aboutToLoad();
    void loaded();
    /// modified(), anyModified() or origin() changed.
    void fileStateChanged();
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
    duel::Tuning m_tuning;
    std::shared_ptr<const threefold::Tuning> m_threefoldTuning;
    std::vector<Problem> m_problems;
    QUndoStack m_undoStack;
    std::string m_selection;
    TimeUnit m_timeUnit = TimeUnit::Seconds;
    int m_drags = 0;
    bool m_dragging = false;
};

} // namespace golem
