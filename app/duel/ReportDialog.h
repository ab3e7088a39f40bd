#pragma once

#include "app/common/background/Worker.h"
#include "game/preset/Preset.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace golem {

class Document;
class PresetFiles;
class TesterResults;

/// Writes the report on the preset as it stands, while the studio goes on.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Document& document, PresetFiles& files, const TesterResults& results, QWidget& window);

    /// Cancels the report that is being written, or else closes.
    void reject() override;

private:
    enum Choice : std::uint8_t { Nothing, LastSave };

    void arrange();
    void chooseFile();
    void start();
    void finish(const QString& path, const std::string& html);
    std::optional<Preset> chosenBefore() const;
    void say(const char* tone, const QString& news);
    void refresh();

    Document& m_document;
    PresetFiles& m_files;
    const TesterResults& m_results;
    QComboBox* m_against; ///< After the two Choices, each item's data is a built-in's name or a file.
    QPushButton* m_choose;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_open;
    QPushButton* m_close;
    QPushButton* m_write;
    QString m_written; ///< The last report's path.
    QTimer m_pulse;
    Worker m_worker;
};

} // namespace golem
