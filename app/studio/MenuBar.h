#pragma once

#include "app/studio/Studio.h"

#include <QMenuBar>

namespace golem {

class Document;
class DocumentBadge;
class Inspector;
class PresetFiles;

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
        const Studio::Additions& additions;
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
    void listRecentFiles(QMenu& menu);

    Parts m_parts;
    DocumentBadge* m_badge = nullptr;
};

} // namespace golem
