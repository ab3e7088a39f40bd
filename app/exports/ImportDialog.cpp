#include "app/exports/ImportDialog.h"

#include "app/document/Document.h"
#include "app/document/Wording.h"
#include "app/style/Colours.h"
#include "app/style/Widgets.h"
#include "game/formats/tables/TableImport.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace golem {
namespace {

enum Column : std::uint8_t { RowColumn, FieldColumn, NowColumn, ImportedColumn };

QString valueText(const Preset& preset, const std::string& path, const Value& value) {
    const Field& field = *preset.slotAt(path).value().field;
    if (const auto* number = std::get_if<double>(&value)) {
        const QString text = (localNumber(*number, 6) + ' ' + toQString(unitName(field.unit))).trimmed();
        return field.unit == Unit::Seconds
                   ? text + " · " + localNumber(*number * preset.number("frameRate"), 1) + " f"
                   : text;
    }
    if (const auto* on = std::get_if<bool>(&value))
        return *on ? ImportDialog::tr("on") : ImportDialog::tr("off");
    if (const auto* names = std::get_if<Names>(&value)) {
        QStringList list;
        for (const std::string& name : *names)
            list.append(toQString(name));
        return list.join(", ");
    }
    const auto* text = std::get_if<std::string>(&value);
    return text ? toQString(*text) : toQString(field.nullMeans);
}

QWidget* listOfChanges(const Preset& before, const TableImport& imported) {
    auto* list = new QTreeWidget;
    list->setHeaderLabels({ImportDialog::tr("Row"), ImportDialog::tr("Field"), ImportDialog::tr("Now"),
                           ImportDialog::tr("From the table")});
    list->setRootIsDecorated(false);
    list->setFrameShape(QFrame::NoFrame);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setStyleSheet("QTreeWidget::item { padding: 4px 5px; }");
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
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    list->header()->setSectionResizeMode(RowColumn, QHeaderView::ResizeToContents);
    return list;
}

} // namespace

ImportDialog::ImportDialog(Document& document, const TableImport& imported, const QString& fileName,
                           QWidget& parent)
    : QDialog(&parent) {
    setWindowTitle(tr("Import a Table"));
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    const auto say = [&](const char* tone, const QString& text) {
        QLabel* label = paragraph(tone);
        label->setText(text);
        layout->addWidget(label);
    };
    const std::size_t count = imported.changes.size();
    if (count == 0) {
        say("heading", tr("%1 changes nothing: the preset already has its values.").arg(fileName));
    } else {
        say("heading", (count == 1 ? tr("%1 changes one field.") : tr("%1 changes %2 fields."))
                           .replace("%2", QString::number(count))
                           .arg(fileName));
        layout->addWidget(listOfChanges(document.preset(), imported), 1);
    }
    constexpr std::size_t mostNotes = 4;
    for (std::size_t note = 0; note < std::min(imported.notes.size(), mostNotes); ++note)
        say("caution", sentence(imported.notes[note]));
    if (imported.notes.size() > mostNotes)
        say("caution", tr("And %1 more like these.").arg(imported.notes.size() - mostNotes));

    auto* buttons = new QDialogButtonBox(count == 0 ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    if (count > 0)
        buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole)->setDefault(true);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document, [&document, preset = imported.preset, fileName] {
        document.replace(preset, tr("Import %1").arg(fileName));
    });
    resize(count == 0 ? QSize(460, 0) : QSize(760, 420));
}

} // namespace golem
