#include "app/studio/exports/ExportDialog.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/FileDialogs.h"
#include "app/common/style/Widgets.h"
#include "app/studio/exports/ExportPreview.h"
#include "app/studio/exports/ExportedText.h"
#include "app/studio/exports/GodotAddon.h"
#include "app/studio/exports/Targets.h"
#include "game/formats/LinkedFiles.h"
#include "game/formats/exports/Export.h"
#include "game/preset/BadInput.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QSettings>

#include <algorithm>

namespace golem {
namespace {

constexpr char formatKey[] = "exports/format";
constexpr int sideWidth = 210;

QLabel* heading(const QString& text) {
    QLabel* label = paragraph("heading");
    label->setText(text);
    return label;
}

} // namespace

ExportDialog::ExportDialog(Document& document, const QString& suggestedStem, QWidget& parent)
    : QDialog(&parent), m_document(document), m_suggestedStem(suggestedStem), m_formats(new QListWidget),
      m_summary(paragraph("muted")), m_preview(new ExportPreview), m_targetsPanel(new QWidget),
      m_targets(new QListWidget), m_refresh(new QCheckBox(tr("&Refresh this file on each save"))) {
    setWindowTitle(tr("Export"));
    auto* layout = new QGridLayout(this);
    layout->setSpacing(10);
    layout->addWidget(heading(tr("Format")), 0, 0);
    layout->addWidget(m_summary, 0, 1);
    layout->addLayout(choices(), 1, 0);
    layout->addWidget(m_preview, 1, 1);
    layout->addLayout(buttons(), 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    resize(QSize(1080, 680).boundedTo(screen()->availableSize() * 0.88));

    const auto last = std::ranges::find(
        exportFormats(), QSettings().value(formatKey).toString().toStdString(), &ExportFormat::name);
    connect(m_formats, &QListWidget::currentRowChanged, this, &ExportDialog::showFormat);
    m_formats->setCurrentRow(last == exportFormats().end() ? 0 : int(last - exportFormats().begin()));
    m_formats->setFocus();
    // The file may be reloaded from disk while this is open.
    connect(&document, &Document::changed, this, &ExportDialog::showTargets);
    connect(&document, &Document::changed, this, &ExportDialog::showFormat);
    showTargets();
}

QLayout* ExportDialog::choices() {
    for (const ExportFormat& each : exportFormats())
        m_formats->addItem(toQString(each.title));
    m_formats->setAccessibleName(tr("Format"));
    m_targets->setAccessibleName(tr("Refreshed on each save"));
    m_targets->setTextElideMode(Qt::ElideLeft);
    for (QListWidget* list : {m_formats, m_targets}) {
        list->setFixedWidth(sideWidth);
        list->setFrameShape(QFrame::NoFrame);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setStyleSheet("QListWidget::item { padding: 6px; }");
    }
    auto* forget = new QPushButton(tr("Stop Refreshing"));
    forget->setAutoDefault(false);
    connect(forget, &QPushButton::clicked, this, &ExportDialog::forgetTarget);
    auto* targets = new QVBoxLayout(m_targetsPanel);
    targets->setContentsMargins(0, 4, 0, 0);
    targets->addWidget(heading(tr("Refreshed on each save")));
    targets->addWidget(m_targets);
    targets->addWidget(forget);

    auto* column = new QVBoxLayout;
    column->addWidget(m_formats, 1);
    column->addWidget(m_targetsPanel, 1);
    auto* addon = new QPushButton(tr("Install Godot Add-on…"));
    addon->setAutoDefault(false);
    addon->setToolTip(tr("It runs a JSON export's boss in your Godot 4 game, and follows each save"));
    connect(addon, &QPushButton::clicked, this,
            [this] { offerGodotAddon(*this, QFileInfo(m_suggestedStem).path()); });
    column->addWidget(addon);
    return column;
}

QLayout* ExportDialog::buttons() {
    if (m_document.filePath().isEmpty()) {
        m_refresh->setEnabled(false);
        m_refresh->setText(tr("Refresh this file on each save (save the preset first)"));
    }
    auto* box = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = box->addButton(tr("Copy"), QDialogButtonBox::ActionRole);
    connect(copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(toQString(m_preview->text())); });
    connect(m_preview, &ExportPreview::readyChanged, copy, &QWidget::setEnabled);
    QPushButton* write = box->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    write->setDefault(true);
    connect(m_preview, &ExportPreview::readyChanged, write,
            [this, write] { write->setEnabled(!m_preview->refused()); });
    connect(box, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(box, &QDialogButtonBox::accepted, this, [this] {
        try {
            if (const QString file = askForFile(); !file.isEmpty())
                exportTo(file);
        } catch (const BadInput& error) {
            Message(*this, tr("Cannot Export"), error.what()).exec();
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_refresh);
    row->addWidget(box, 1);
    return row;
}

const ExportFormat& ExportDialog::format() const {
    return exportFormats()[std::size_t(std::max(m_formats->currentRow(), 0))];
}

void ExportDialog::showFormat() {
    m_summary->setText(toQString(format().summary));
    m_preview->prepare(format(), m_document.playable());
}

void ExportDialog::showTargets() {
    m_targets->clear();
    for (const std::string& target : exportTargets(m_document.preset()))
        (new QListWidgetItem(toQString(target).simplified(), m_targets))
            ->setToolTip(toolTipText(toQString(target)));
    m_targets->setCurrentRow(0);
    m_targetsPanel->setVisible(m_targets->count() > 0);
}

void ExportDialog::forgetTarget() {
    Names targets = exportTargets(m_document.preset());
    targets.erase(targets.begin() + std::max(m_targets->currentRow(), 0));
    m_document.set("exports", targets);
}

QString ExportDialog::askForFile() {
    const QString suffix = toQString(format().suffixes.front());
    // A preset may itself be called NAME.json.
    const QString stem = m_suggestedStem + (format().write == exportJson ? ".timings" : "");
    QStringList patterns;
    for (const std::string& each : format().suffixes)
        patterns << "*." + toQString(each);
    return askFileToWrite(*this, tr("Export"), stem, suffix,
                          tr("%1 (%2)").arg(toQString(format().title), patterns.join(' ')));
}

void ExportDialog::exportTo(const QString& file) {
    Preset preset = m_document.playable();
    std::optional<Names> moreTargets;
    if (m_refresh->isChecked()) {
        const std::string target = targetFor(m_document.filePath(), file);
        if (&exportFormatOfFile(target) != &format())
            throw BadInput(target,
                           "must end in ." + format().suffixes.front() + " to be refreshed in this format");
        Names targets = exportTargets(preset);
        if (std::ranges::count(targets, target) == 0)
            targets.push_back(target);
        preset.set("exports", targets);
        moreTargets = targets;
    }
    preset = relinkedFor(preset, file);
    const bool previewed = !m_preview->text().empty() && preset == m_document.playable();
    writeExport(m_document.filePath(), file,
                previewed ? m_preview->text() : exportedText(*this, format(), preset));
    if (moreTargets) // Only this field: the file may have been reloaded while the text was made.
        m_document.set("exports", *moreTargets);
    QSettings().setValue(formatKey, toQString(format().name));
    m_exportedFile = file;
    accept();
}

} // namespace golem
