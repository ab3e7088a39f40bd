#pragma once

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;

namespace golem {

class Document;
class ExportPreview;
struct ExportFormat;

/// Chooses a format, shows the export, writes it, and edits the list of files that each save refreshes.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The document must have no problems. `suggestedStem` is a path without its suffix.
    ExportDialog(Document& document, const QString& suggestedStem, QWidget& parent);

    /// Set once the dialog is accepted.
    const QString& exportedFile() const { return m_exportedFile; }

private:
    QLayout* choices();
    QLayout* buttons();
    const ExportFormat& format() const;
    void showFormat();
    void showTargets();
    void forgetTarget();
    QString askForFile();
    void exportTo(const QString& file);

    Document& m_document;
    QString m_suggestedStem;
    QString m_exportedFile;
    QListWidget* m_formats;
    QLabel* m_summary;
    ExportPreview* m_preview;
    QWidget* m_targetsPanel;
    QListWidget* m_targets;
    QCheckBox* m_refresh;
};

} // namespace golem
