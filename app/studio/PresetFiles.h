#pragma once

#include "app/document/DiskWatch.h"
#include "app/document/Recovery.h"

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
    bool importTable(const QString& path);
    bool confirmClose();
    void offerRecovery();

    /// Newest first.
    static QStringList recent();
    static void clearRecent();
    /// Where a file dialog starts.
    QString folder() const;
    DiskWatch& diskWatch() { return m_diskWatch; }

signals:
    /// Anything typed but not yet entered should be entered now.
    void aboutToUseEdits();
    /// A few words on something that went well.
    void done(const QString& what);
    void recoveryFailed(const QString& message);

private:
    bool confirmLosingEdits();
    bool fitToWrite(const QString& title);
    bool saveTo(const QString& path);
    /// A path without its suffix.
    QString suggestedStem() const;

    QWidget& m_window;
    Document& m_document;
    DiskWatch m_diskWatch;
    Recovery m_recovery;
};

} // namespace golem
