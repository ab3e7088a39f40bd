#include "app/duel/ReportDialog.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/FileDialogs.h"
#include "app/common/style/Widgets.h"
#include "app/studio/PresetFiles.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/report/Report.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QThread>
#include <QUrl>

namespace golem {

ReportDialog::ReportDialog(Document& document, PresetFiles& files, const TesterResults& results,
                           QWidget& window)
    : QDialog(&window), m_document(document), m_files(files), m_results(results), m_against(new QComboBox),
      m_choose(new QPushButton(tr("Choose a File…"))), m_status(paragraph("muted")),
      m_progress(new QProgressBar), m_open(new QPushButton(tr("Open in the Browser"))),
      m_close(new QPushButton), m_write(new QPushButton(tr("Write…"))) {
    setWindowTitle(tr("Write a Report"));
    m_against->addItems({tr("Nothing"), tr("Its last save")});
    for (const std::string& name : builtInNames(duel::schema()))
        m_against->addItem(tr("Built-in: %1").arg(toQString(name)), toQString(name));
    arrange();

    connect(m_choose, &QPushButton::clicked, this, &ReportDialog::chooseFile);
    connect(m_open, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_written)); });
    connect(m_close, &QPushButton::clicked, this, &ReportDialog::reject);
    connect(m_write, &QPushButton::clicked, this, &ReportDialog::start);
    connect(&m_worker, &Worker::failed, this, [this](const QString& cause) { say("problem", cause); });
    connect(&m_worker, &Worker::finished, this, &ReportDialog::refresh);
    connect(&m_pulse, &QTimer::timeout, this, &ReportDialog::refresh);
    m_pulse.setSingleShot(true);
    refresh();
}

void ReportDialog::reject() {
    if (!m_worker.busy())
        return QDialog::reject();
    m_worker.cancel();
    say("muted", tr("Cancelled. Nothing was written."));
}

void ReportDialog::arrange() {
    QLabel* purpose = paragraph("muted");
    purpose->setText(tr("One web page for a teammate without the program: the findings, the plan, the "
                        "learnability charts and a typical fight. Compare it with another preset to show "
                        "the before and after."));
    auto* caption = new QLabel(tr("Compare &with"));
    caption->setBuddy(m_against);
    m_against->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_status->setObjectName("status");
    m_status->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_status->setAlignment(Qt::AlignTop);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    m_write->setDefault(true);

    auto* choice = new QHBoxLayout;
    choice->addWidget(caption);
    choice->addWidget(m_against, 1);
    choice->addWidget(m_choose);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_open);
    buttons->addStretch();
    buttons->addWidget(m_close);
    buttons->addWidget(m_write);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addWidget(purpose);
    column->addLayout(choice);
    column->addWidget(m_progress);
    column->addWidget(m_status, 1);
    column->addLayout(buttons);
    resize(480, 220);
}

void ReportDialog::chooseFile() {
    const QString path = askPresetToRead(*this, m_files.folder());
    if (path.isEmpty())
        return;
    if (m_against->findData(path) < 0)
        m_against->addItem(QFileInfo(path).fileName(), path);
    m_against->setCurrentIndex(m_against->findData(path));
}

std::optional<Preset> ReportDialog::chosenBefore() const {
    if (m_against->currentIndex() == Nothing)
        return {};
    return m_against->currentIndex() == LastSave ? m_document.saved()
                                                 : loadPreset(m_against->currentData().toString());
}

void ReportDialog::start() {
    if (!m_files.fitToWrite(tr("Cannot Write a Report")))
        return;
    ReportRequest request{.preset = m_document.preset(), .results = m_results};
    try {
        request.against = chosenBefore();
        requireDuels(request);
    } catch (const BadInput& error) {
        return say("problem", error.what());
    }
    const QString path =
        askFileToWrite(*this, windowTitle(), m_files.suggestedStem(), "html", tr("Web pages (*.html *.htm)"));
    if (path.isEmpty())
        return;
    for (const QString& preset : {m_document.filePath(), m_against->currentData().toString()})
        if (QFileInfo::exists(preset) && QFileInfo(preset) == QFileInfo(path))
            return say("problem", tr("%1 is one of the presets. Choose another file.").arg(path));

    const auto compute = [this, request, path](const Work& work) -> Outcome {
        const std::string html = reportHtml(request, work);
        return [this, html, path] { finish(path, html); };
    };
    m_written.clear();
    // One core is left for the game.
    m_worker.start({.compute = compute}, std::max(QThread::idealThreadCount() - 1, 1));
    say("muted", tr("Playing the fights for %1. You can go on working.").arg(QFileInfo(path).fileName()));
    refresh();
    m_close->setFocus();
}

void ReportDialog::finish(const QString& path, const std::string& html) {
    try {
        writeTextFile(path, html);
        m_written = path;
        say("good", tr("Wrote %1.").arg(QFileInfo(path).fileName()));
    } catch (const BadInput& error) {
        say("problem", error.what());
    }
}

void ReportDialog::say(const char* tone, const QString& news) {
    setTone(*m_status, tone);
    m_status->setText(news);
}

void ReportDialog::refresh() {
    const bool busy = m_worker.busy();
    for (QWidget* control : QList<QWidget*>{m_against, m_choose, m_write})
        control->setEnabled(!busy);
    m_close->setText(busy ? tr("Cancel") : tr("Close"));
    m_open->setVisible(!m_written.isEmpty());
    m_progress->setValue(busy ? qRound(100 * m_worker.progress()) : (m_written.isEmpty() ? 0 : 100));
    if (busy)
        m_pulse.start(100);
}

} // namespace golem
