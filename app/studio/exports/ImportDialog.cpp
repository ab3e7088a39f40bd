#include "app/studio/exports/ImportDialog.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/common/style/Widgets.h"
#include "game/preset/BadInput.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace golem {
namespace {

enum Column : std::uint8_t { RowColumn, FieldColumn, NowColumn, ImportedColumn };

QTreeWidget* emptyList() {
    auto* list = new QTreeWidget;
    list->setHeaderLabels({ImportDialog::tr("Row"), ImportDialog::tr("Field"), ImportDialog::tr("Now"),
                           ImportDialog::tr("From the table")});
    list->setRootIsDecorated(false);
    list->setFrameShape(QFrame::NoFrame);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setStyleSheet("QTreeWidget::item { padding: 4px 5px; }");
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    list->header()->setSectionResizeMode(RowColumn, QHeaderView::ResizeToContents);
    return list;
}

void listChanges(QTreeWidget* list, const Preset& before, const TableImport& imported) {
    for (const TableImport::Change& change : imported.changes) {
        const QStringList cells{QString::number(change.row), fieldTitle(before, change.path),
                                valueText(before, change.path, change.before),
                                valueText(imported.preset, change.path, change.after) +
                                    (change.frames ? ImportDialog::tr(" (by its frames)") : QString())};
        auto* item = new QTreeWidgetItem(list);
        for (int column = 0; column < cells.size(); ++column) {
            item->setText(column, cells[column].simplified());
            item->setToolTip(column,
                             toolTipText(column == FieldColumn ? toQString(change.path) : cells[column]));
        }
        item->setForeground(RowColumn, colours::muted);
        item->setForeground(NowColumn, colours::muted);
        item->setForeground(ImportedColumn, colours::changed);
    }
}

} // namespace

ImportDialog::ImportDialog(Document& document, const TableImport& imported, const QString& fileName,
                           QWidget& parent)
    : QDialog(&parent), m_document(document), m_asked(imported), m_fileName(fileName),
      m_heading(paragraph("heading")), m_list(emptyList()) {
    setWindowTitle(tr("Import a Table"));
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_heading);
    layout->addWidget(m_list, 1);
    const auto caution = [&](const QString& text) {
        QLabel* label = paragraph("caution");
        label->setText(text);
        layout->addWidget(label);
    };
    constexpr std::size_t mostNotes = 4;
    for (std::size_t note = 0; note < std::min(imported.notes.size(), mostNotes); ++note)
        caution(sentence(imported.notes[note]));
    if (imported.notes.size() > mostNotes)
        caution(tr("And %1 more like these.").arg(imported.notes.size() - mostNotes));

    const bool changes = !imported.changes.empty();
    auto* buttons = new QDialogButtonBox(changes ? QDialogButtonBox::Cancel : QDialogButtonBox::Close);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setDefault(changes);
    layout->addWidget(buttons);
    m_import->setVisible(changes);
    m_list->setVisible(changes);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this,
            [this] { m_document.replace(Preset(m_result), tr("Import %1").arg(m_fileName)); });
    connect(&document, &Document::changed, this, &ImportDialog::refresh);
    refresh();
    resize(changes ? QSize(760, 420) : QSize(460, 0));
}

void ImportDialog::refresh() {
    m_list->clear();
    m_result = m_document.preset();
    try {
        const TableImport imported = importAgain(m_result, m_asked);
        listChanges(m_list, m_result, imported);
        m_result = imported.preset;
        const std::size_t count = imported.changes.size();
        m_heading->setText((count == 0   ? tr("%1 changes nothing: the preset already has its values.")
                            : count == 1 ? tr("%1 changes one field.")
                                         : tr("%1 changes %2 fields."))
                               .replace("%2", QString::number(count))
                               .arg(m_fileName));
    } catch (const BadInput& error) {
        m_heading->setText(
            tr("The preset has been reloaded, and %1 no longer fits it.\n%2").arg(m_fileName, error.what()));
    }
    m_import->setEnabled(m_list->topLevelItemCount() > 0);
}

} // namespace golem
