#include "app/studio/MenuBar.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/FileDialogs.h"
#include "app/common/style/Icons.h"
#include "app/studio/DocumentBadge.h"
#include "app/studio/ManualWindow.h"
#include "app/studio/PresetFiles.h"
#include "app/studio/Workspace.h"
#include "app/studio/inspector/Inspector.h"
#include "game/preset/BuiltIns.h"

#include <QApplication>
#include <QDir>

namespace golem {

MenuBar::MenuBar(const Parts& parts) : m_parts(parts) {
    setNativeMenuBar(false);
    const QList<QAction*> fileButtons = addFileMenu();
    const QList<QAction*> editButtons = addEditMenu();
    QMenu* play = addMenu(tr("&Play"));
    play->addActions(parts.transport);
    play->addSeparator();
    play->addActions(parts.additions.playActions);
    addMenu(&parts.replays);
    addViewMenu();
    addHelpMenu();

    m_badge = new DocumentBadge(parts.document, editButtons + fileButtons, *this);
    connect(&parts.files, &PresetFiles::done, this, &MenuBar::announce);
}

void MenuBar::announce(const QString& news) {
    m_badge->announce(news);
}

/// As a corner widget the badge could not take up the room that the menus leave.
void MenuBar::resizeEvent(QResizeEvent* event) {
    QMenuBar::resizeEvent(event);
    const int left = actionGeometry(actions().last()).right() + 16;
    m_badge->setGeometry(left, 0, width() - left, height() - 1);
}

QList<QAction*> MenuBar::addFileMenu() {
    QMenu* menu = addMenu(tr("&File"));
    menu->addAction(icon(Icon::New), tr("New"), QKeySequence::New, this,
                    [this] { m_parts.studio.open(blankName); });
    QMenu* builtIns = menu->addMenu(tr("New From"));
    for (const std::string& name : allBuiltInNames()) {
        if (name == blankName)
            continue;
        const QString source = toQString(name);
        builtIns->addAction(source.left(1).toUpper() + source.mid(1), this,
                            [this, source] { m_parts.studio.open(source); });
    }
    QAction* open = menu->addAction(icon(Icon::Open), tr("Open…"), QKeySequence::Open, this, [this] {
        if (const QString path = askFileToOpen(*window(), m_parts.files.folder()); !path.isEmpty())
            m_parts.studio.open(path);
    });
    QMenu* recent = menu->addMenu(tr("Open Recent"));
    connect(menu, &QMenu::aboutToShow, recent, [this, recent] { listRecentFiles(*recent); });
    menu->addSeparator();
    PresetFiles* files = &m_parts.files;
    QAction* save =
        menu->addAction(icon(Icon::Save), tr("Save"), QKeySequence::Save, files, &PresetFiles::save);
    menu->addAction(tr("Save As…"), QKeySequence("Ctrl+Shift+S"), files, &PresetFiles::saveAs);
    menu->addSeparator();
    QAction* exports = menu->addAction(icon(Icon::Export), tr("Export…"), QKeySequence("Ctrl+Shift+E"), files,
                                       &PresetFiles::exportAs);
    menu->addActions(m_parts.additions.fileActions);
    menu->addAction(tr("Import Sheet or Table…"), QKeySequence("Ctrl+Shift+I"), this, [this] {
        if (const QString path = askTableToImport(*window(), m_parts.files.folder()); !path.isEmpty())
            m_parts.files.importTable(path);
    });
    menu->addAction(tr("Import Copied Cells…"), QKeySequence("Ctrl+Shift+V"), files,
                    &PresetFiles::pasteTable);
    menu->addSeparator();
    menu->addAction(tr("Quit"), QKeySequence("Ctrl+Q"), this, [this] { window()->close(); });
    return {open, save, exports};
}

QList<QAction*> MenuBar::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
    Document& document = m_parts.document;
    QAction* undo = document.undoStack().createUndoAction(this);
    QAction* redo = document.undoStack().createRedoAction(this);
    undo->setIcon(icon(Icon::Undo));
    redo->setIcon(icon(Icon::Redo));
    undo->setShortcut(QKeySequence("Ctrl+Z"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    // Their own text names the step, which may hold a user's words.
    undo->setToolTip(tr("Undo"));
    redo->setToolTip(tr("Redo"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addActions(m_parts.additions.editActions);
    QAction* resetAll = menu->addAction(icon(Icon::Reset), tr("Reset All Changes"), this, [&document] {
        document.replace(document.saved(), tr("Reset All Changes"));
    });
    connect(menu, &QMenu::aboutToShow, resetAll,
            [resetAll, &document] { resetAll->setEnabled(document.preset() != document.saved()); });
    menu->addAction(icon(Icon::Search), tr("Find a Field"), QKeySequence::Find, this, [this] {
        Workspace::reveal(m_parts.inspector);
        m_parts.inspector.focusSearch();
    });
    return {undo, redo};
}

void MenuBar::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    Document& document = m_parts.document;
    menu->addActions(m_parts.workspace.toggles());
    menu->addAction(tr("Reset Layout"), this, [this] { m_parts.workspace.reset(); });
    menu->addSeparator();
    QAction* frames = menu->addAction(tr("Times in Frames"), this, [&document](bool on) {
        document.setTimeUnit(on ? TimeUnit::Frames : TimeUnit::Seconds);
    });
    frames->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, frames,
            [frames, &document] { frames->setChecked(document.timeUnit() == TimeUnit::Frames); });
    menu->addSeparator();
    menu->addAction(tr("Hide the Studio\tF2"), &m_parts.studio, &Studio::hideRequested);
    menu->addAction(icon(Icon::FullScreen), tr("Full Screen\tF11"), &m_parts.studio,
                    &Studio::fullScreenRequested);
}

void MenuBar::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    menu->addAction(tr("Manual"), QKeySequence::HelpContents, this, [this] {
        auto* manual = window()->findChild<ManualWindow*>();
        if (!manual)
            manual = new ManualWindow(*window());
        manual->show();
        manual->activateWindow();
    });
    menu->addAction(tr("About Golem Breaker"), this, [this] {
        Message about(*window(), tr("About"),
                      tr("Golem Breaker %1\nA boss fight, and a studio for tuning it.\n\nFree software under "
                         "the GNU GPL, "
                         "version 3 or later. The presets that you make and export are your own.")
                          .arg(QApplication::applicationVersion()));
        about.setIconPixmap(QApplication::windowIcon().pixmap({64, 64}, devicePixelRatio()));
        about.exec();
    });
}

void MenuBar::listRecentFiles(QMenu& menu) {
    menu.clear();
    const QStringList paths = PresetFiles::recent();
    menu.setEnabled(!paths.isEmpty());
    for (const QString& path : paths)
        menu.addAction(
            menuText(fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 480)), this,
            [this, path] { m_parts.studio.open(path); });
    menu.addSeparator();
    menu.addAction(tr("Clear This List"), &PresetFiles::clearRecent);
}

} // namespace golem
