#pragma once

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
    /// `preset` must compile. `source` is a built-in's name, a file, or empty if it has neither.
    explicit Document(const Preset& preset, const QString& source = {}, QObject* parent = nullptr);
    ~Document() override;

    /// As edited: it may have problems.
    const Preset& preset() const { return *m_preset; }
    const std::vector<Problem>& problems() const { return m_problems; }
    /// The last state that had no problems, and what it compiles to.
    const Preset& playable() const { return *m_playable; }
    /// For Threefold it is Classic's with this name and frame rate, so that hidden duel views stay sound.
    const duel::Tuning& tuning() const { return m_tuning; }
    /// Only for Threefold.
    const threefold::Tuning& threefoldTuning() const { return *m_threefoldTuning; }
    /// Of preset() and playable() alike.
    bool isDuel() const { return m_preset->isDuel(); }
    /// As opened or last saved.
    const Preset& saved() const { return *m_saved; }
    /// What a reset would put in this slot; null unless it has been changed since then.
    const Value* resetValue(const Slot& slot) const;
    /// Null if the field has none.
    const Problem* problemAt(const std::string& path) const;

    // Each of these two is one undo step, or none if it changes nothing.
    void set(const std::string& path, const Value& value);
    void replace(const Preset& preset, const QString& stepName);
    /// As replace(), with a preset from elsewhere, such as a replay's.
    void borrow(const Preset& preset, const QString& stepName);
    /// Whether the preset came by borrow(), and so is no edit of filePath().
    bool borrowed() const { return m_borrowed; }
    /// All edits between these two are one step.
    void beginDrag();
    void endDrag();
    bool dragging() const { return m_dragging; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Starts afresh, with nothing to undo. The arguments are the constructor's.
    void load(const Preset& preset, const QString& source);
    /// The preset is now what `path` holds.
    void markSaved(const QString& path);
    bool modified() const { return !m_undoStack.isClean(); }
    /// At most one of these two is set.
    const QString& filePath() const { return m_filePath; }
    const QString& builtInName() const { return m_builtInName; }
    const QString& source() const { return m_filePath.isEmpty() ? m_builtInName : m_filePath; }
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
    /// modified(), saved() or the source changed.
    void fileStateChanged();
    void selectionChanged();
    void timeUnitChanged();

private:
    class Edit;
    using Snapshot = std::shared_ptr<const Preset>;

    void show(Snapshot preset, bool borrowed);
    void play(Snapshot preset);

    Snapshot m_preset;
    Snapshot m_playable;
    Snapshot m_saved;
    duel::Tuning m_tuning;
    std::shared_ptr<const threefold::Tuning> m_threefoldTuning;
    std::vector<Problem> m_problems;
    QUndoStack m_undoStack;
    QString m_filePath;
    QString m_builtInName;
    std::string m_selection;
    TimeUnit m_timeUnit = TimeUnit::Seconds;
    int m_drags = 0;
    bool m_dragging = false;
    bool m_borrowed = false;
};

} // namespace golem
