#pragma once

#include <QMenuBar>

namespace golem {

class Document;
class DocumentBadge;
class Inspector;
class PresetFiles;
class Studio;
class Workspace;

/// The studio's menus. Their shortcuts work only while it is shown.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    struct Parts {
        Studio& studio;
        Document& document;
        PresetFiles& files;
        Workspace& workspace;
        Inspector& inspector;
        QList<QAction*> transport;
        QMenu& replays;
    };

    explicit MenuBar(const Parts& parts);

    /// Shows a line for a few seconds.
    void announce(const QString& news);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// These two return the actions that also get a button.
    QList<QAction*> addFileMenu();
    QList<QAction*> addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    /// With Threefold open it is disabled, and says why.
    void keepForDuels(QAction* action);
    void listRecentFiles(QMenu& menu);

    Parts m_parts;
    DocumentBadge* m_badge = nullptr;
};

} // namespace golem
