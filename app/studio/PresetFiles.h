#pragma once

#include "app/common/document/DiskWatch.h"
#include "app/common/document/Recovery.h"

class QWidget;

namespace golem {

/// The document's dealings with files, and the questions and errors that go with them.
/// Whatever returns a bool gives false when the user declined or was shown an error.
class PresetFiles : public QObject {
    Q_OBJECT

public:
    PresetFiles(QWidget& window, Document& document);

    /// `source` is a built-in's name or a file.
    bool open(const QString& source);
    bool save();
    bool saveAs();
    bool exportAs();
    /// A table of fields or a move sheet, from a file or from the clipboard.
    bool importTable(const QString& path);
    bool pasteTable();
    bool confirmLeavingPreset();
    void offerRecovery();
    /// Only while the studio shows them as edits are the changes of --set asked about.
    void setEditsInSight(bool inSight) { m_editsInSight = inSight; }
    bool shownEditsMatter() const;

    /// Newest first.
    static QStringList recent();
    static void clearRecent();
    /// Where a file dialog starts.
    QString folder() const;
    /// A path without its suffix.
    QString suggestedStem() const;
    /// If the preset has a problem, says so under `title`.
    bool fitToWrite(const QString& title);
    DiskWatch& diskWatch() { return m_diskWatch; }

signals:
    /// Anything typed but not yet entered should be entered now.
    void aboutToUseEdits();
    /// A few words on something that went well.
    void done(const QString& what);
    void recoveryFailed(const QString& message);

private:
    bool importText(const std::function<std::string()>& read, const QString& name);
    bool confirmReplacingOthersChanges();
    bool confirmLosingEdits();
    bool confirmLosingShownEdits();
    bool saveTo(const QString& path);

    QWidget& m_window;
    Document& m_document;
    DiskWatch m_diskWatch;
    Recovery m_recovery;
    bool m_editsInSight = false;
};

} // namespace golem
