#pragma once

#include "app/duel/looks/ClipPreview.h"

#include <QDialog>
#include <QElapsedTimer>

class QLineEdit;
class QListWidget;
class QToolButton;
class QTreeWidget;

namespace golem {

class ClipScrubber;
class Document;

/// Chooses the clip for each role and attack while it plays, and marks an attack's blow. Each change is an
/// edit of the document at once.
class ClipPicker : public QDialog {
    Q_OBJECT

public:
    /// Shows the one that belongs to `parent`, on the clip field at `path`.
    static ClipPicker& open(Document& document, QWidget& parent, const std::string& path);

    ClipPicker(Document& document, QWidget& parent);
    ~ClipPicker() override;

private:
    QWidget* makePreview();
    void connectParts();
    void refresh();
    void listUses();
    void listClips();
    void chooseClip(int clip);
    void takeTimings();
    void advance();
    void holdAt(double seconds);

    /// Empty if a role is selected.
    std::optional<std::string> attack() const;
    int clipFor(const std::string& path) const;

    Document& m_document;
    const BossLook& m_look;
    ClipPreview m_preview;
    QWidget* m_view = nullptr;
    QTreeWidget* m_uses;
    QLineEdit* m_filter;
    QListWidget* m_clips;
    ClipScrubber* m_scrubber;
    QToolButton* m_play;
    QPushButton* m_takeTimings;
    std::string m_path;                              ///< Of the selected clip field.
    std::array<double, markPaths.size()> m_phases{}; ///< Seconds, of the selected attack.
    std::optional<double> m_heldAt;                  ///< Seconds into the clip, while it is not playing.
    double m_shownAt = 0;
    QElapsedTimer m_clock;
    QTimer m_frames;
};

} // namespace golem
