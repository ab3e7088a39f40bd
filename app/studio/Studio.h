#pragma once

#include "app/studio/Workspace.h"

#include <QObject>

#include <functional>
#include <memory>

class QMainWindow;

namespace golem {

class Document;
class FightRunner;
class FileDrops;
class PresetFiles;
class RecentFights;

/// Everything round the game view: menus, bars and docks. It keeps the fight in step with the document.
class Studio : public QObject {
    Q_OBJECT

public:
    /// Docks and menu entries that a rule set adds. They stay whichever rule set is open.
    struct Additions {
        QList<Workspace::Panel> docks;
        QList<QAction*> fileActions;
        QList<QAction*> editActions;
        QList<QAction*> playActions;
    };

    /// It starts hidden, and calls `add` when it is first shown. Destroy it before any of the three.
    Studio(QMainWindow& window, Document& document, FightRunner& runner, std::function<Additions()> add);
    ~Studio() override;

    bool shown() const { return m_shown; }
    /// Hiding takes floating docks too, and showing brings everything back as it was.
    void setShown(bool shown);
    /// Turns the timeline to its Fight view, if the studio is shown.
    void showFight();

    void revealInspector();
    PresetFiles& files() { return *m_files; }
    FileDrops& drops() { return *m_drops; }

    /// Offers the edits that an earlier run left unsaved, once the event loop runs.
    void offerRecovery();

    bool hasEditsToAskAbout() const;
    /// Asks about unsaved edits. False if the window should stay open.
    bool confirmLeavingPreset();

    /// Opens a built-in by its name, a preset file, a replay or a table, asking first about unsaved edits.
    /// A preset leaves the fight waiting. False if the user declined or was shown an error.
    bool open(const QString& source);

signals:
    /// open() was given a model, which is for a rule set to use.
    void modelOffered(const QString& file);
    /// The user has finished with a field: the game should have the keyboard again.
    void keysReturned();
    /// Chosen from the View menu, which only names the keys: the window handles F2 and F11.
    void hideRequested();
    void fullScreenRequested();
    /// For the game's view, since the studio may be hidden: that edits could not be kept, or how a model
    /// fares.
    void problem(const QString& message);

private:
    struct Panels;

    Panels& panels();
    void showTitle();

    QMainWindow& m_window;
    Document& m_document;
    FightRunner& m_runner;
    std::function<Additions()> m_add;
    std::unique_ptr<PresetFiles> m_files;
    FileDrops* m_drops = nullptr;
    std::unique_ptr<RecentFights> m_recentFights;
    std::unique_ptr<Panels> m_panels; ///< Made when first needed, so that a player never pays for them.
    bool m_shown = false;
};

} // namespace golem
