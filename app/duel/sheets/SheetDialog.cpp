#include "app/duel/sheets/SheetDialog.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/ChoiceBox.h"
#include "app/common/style/Colours.h"
#include "app/common/style/Widgets.h"
#include "app/duel/sheets/ColumnTable.h"
#include "app/duel/sheets/RememberedColumns.h"
#include "game/formats/tables/Cells.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/ListEdits.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QTreeWidget>

namespace golem {
namespace {

bool hasOnlyTheStartersAttacks(const Preset& preset) {
    const Preset starter = builtInPreset("blank");
    return preset.keys("attacks") == starter.keys("attacks") &&
           std::ranges::all_of(starter.activeSlots(), [&](const Slot& slot) {
               const Value* own = preset.find(slot.path());
               return !slot.path().starts_with("attacks.") || (own && *own == starter.at(slot.path()));
           });
}

} // namespace

SheetDialog::SheetDialog(Document& document, sheet::MoveSheet sheet, const QString& name, QWidget& parent)
    : QDialog(&parent), m_document(document), m_sheet(std::move(sheet)), m_verdict(paragraph("heading")),
      m_boss(new ChoiceBox), m_scale(new QLineEdit), m_removesDisplaced(new QCheckBox),
      m_moves(new QTreeWidget), m_notes(paragraph("caution")), m_guessed(m_sheet.columns) {
    setWindowTitle(tr("Import a Move Sheet"));
    recallColumns(m_sheet, m_options);
    QLabel* heading = paragraph("heading");
    heading->setText(tr("The columns of %1").arg(name));
    auto* columns = new ColumnTable(m_sheet);
    m_moves->setHeaderLabels({tr("Move"), tr("Now"), tr("From the sheet")});
    m_moves->setFrameShape(QFrame::NoFrame);
    m_moves->setSelectionMode(QAbstractItemView::NoSelection);
    m_moves->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_moves->setStyleSheet("QTreeWidget::item { padding: 3px 5px; }");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setDefault(true);

    m_boss->setObjectName("boss");
    m_boss->setAccessibleName(tr("Boss"));
    m_boss->setPlaceholderText(tr("Which boss?"));
    connect(m_boss, &QComboBox::activated, this, [this] {
        m_options.boss = m_boss->currentText();
        refresh();
    });

    auto* result = new QVBoxLayout;
    result->addWidget(m_boss);
    result->addWidget(m_moves, 4);
    auto* notes = new QScrollArea;
    notes->setWidget(m_notes);
    notes->setWidgetResizable(true);
    notes->setFrameShape(QFrame::NoFrame);
    result->addWidget(notes, 1);
    result->addWidget(m_removesDisplaced);
    // The attack that File > New gives is no work of the user's.
    m_removesDisplaced->setChecked(hasOnlyTheStartersAttacks(document.preset()));
    m_removesDisplaced->setText(tr("Remove the moves that it no longer uses"));
    connect(m_removesDisplaced, &QCheckBox::toggled, this, &SheetDialog::refresh);
    m_notes->setAlignment(Qt::AlignTop);
    auto* layout = new QGridLayout(this);
    layout->setSpacing(10);
    layout->addWidget(heading, 0, 0);
    layout->addWidget(m_verdict, 0, 1);
    layout->addWidget(columns, 1, 0);
    layout->addLayout(result, 1, 1);
    layout->addLayout(options(), 2, 0);
    layout->addWidget(buttons, 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);

    connect(columns, &ColumnTable::meaningChanged, this, &SheetDialog::refresh);
    connect(&document, &Document::changed, this, &SheetDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, name] {
        rememberColumns(m_sheet, m_guessed, m_options);
        m_document.replace(Preset(m_result), tr("Import %1").arg(name));
    });
    refresh();
    resize(QSize(1160, 620).boundedTo(screen()->availableSize() * 0.92));
}

QLayout* SheetDialog::options() {
    auto* row = new QHBoxLayout;
    auto* stage = new ChoiceBox;
    stage->setAccessibleName(tr("Health phase"));
    stage->setToolTip(tr("The one whose choices the sheet gives, or whose pattern its new moves join"));
    for (int number = 1; number <= m_document.preset().count("stages"); ++number)
        stage->addItem(tr("Health phase %1").arg(number));
    connect(stage, &QComboBox::activated, this, [this](int index) {
        m_options.stage = index;
        refresh();
    });
    row->addWidget(stage);
    stage->setHidden(stage->count() < 2);

    m_scale->setAccessibleName(tr("Scale"));
    m_scale->setToolTip(
        tr("How many of the sheet's pixels or tiles make one unit. Metres and centimetres need none"));
    m_scale->setPlaceholderText(tr("1"));
    m_scale->setMaximumWidth(70);
    m_scale->setText(m_options.scale > 0 ? localNumber(m_options.scale, 6) : QString());
    connect(m_scale, &QLineEdit::textChanged, this, &SheetDialog::refresh);
    row->addWidget(new QLabel(tr("Pixels or tiles to one unit")));
    row->addWidget(m_scale);
    row->addStretch();
    return row;
}

void SheetDialog::refresh() {
    const QStringList bosses = m_sheet.bosses();
    if (!bosses.contains(m_options.boss))
        m_options.boss.clear();
    m_boss->clear();
    m_boss->addItems(bosses);
    m_boss->setCurrentIndex(int(bosses.indexOf(m_options.boss)));
    m_boss->setVisible(bosses.size() > 1);

    m_moves->clear();
    m_result = m_document.preset();
    QStringList notes;
    bool faulty = false;
    bool displaces = false;
    try {
        m_options.scale = m_scale->text().trimmed().isEmpty()
                              ? 0
                              : blaming("the scale", [this] { return sheet::scaleIn(m_scale->text()); });
        const sheet::SheetImport imported = importSheet(m_result, m_sheet, m_options);
        listMoves(imported);
        m_result = imported.preset;
        displaces = !imported.displaced.empty();
        for (const std::string& attack : m_removesDisplaced->isChecked() ? imported.displaced : Names())
            m_result = withoutEntry(m_result, "attacks", attack);
        for (const std::string& note : imported.notes)
            notes << sentence(note);
    } catch (const BadInput& error) {
        faulty = true;
        m_verdict->setText(tr("Nothing can be imported yet"));
        for (const QString& line : QString(error.what()).split('\n'))
            notes << sentence(line.toStdString());
    }
    if (const QStringList ignored = m_sheet.ignoredHeaders(); !ignored.isEmpty())
        notes << tr("Ignored: %1.").arg(ignored.join(", ").left(300));
    m_notes->setText(notes.join(faulty ? "\n\n" : "\n"));
    m_moves->setVisible(!faulty);
    m_removesDisplaced->setVisible(displaces);
    m_import->setEnabled(m_result != m_document.preset());
}

void SheetDialog::listMoves(const sheet::SheetImport& imported) {
    int added = 0;
    int changed = 0;
    for (const sheet::SheetImport::Move& move : imported.moves) {
        const QString fate = move.added ? tr("new") : move.changes.empty() ? tr("unchanged") : tr("changed");
        added += move.added ? 1 : 0;
        changed += !move.added && !move.changes.empty() ? 1 : 0;
        auto* item = new QTreeWidgetItem(m_moves, {toQString(move.attack).simplified(), {}, fate});
        item->setForeground(2, colours::muted);
        for (const auto& [path, before, after] : move.changes) {
            const std::optional<Slot> slot = imported.preset.slotAt(path);
            const auto text = [&, &where = path](const Value& value) {
                return slot ? valueText(imported.preset, where, value).simplified()
                            : toQString(cellText(value));
            };
            const QString label = slot ? toQString(slot->field->label) : tr("Follow-ups");
            const QString group = slot && slot->field->collection->parent
                                      ? toQString(slot->field->collection->title) + ": "
                                      : QString();
            auto* line =
                new QTreeWidgetItem(item, {group + label, before ? text(*before) : QString(), text(after)});
            line->setToolTip(0, toolTipText(toQString(path)));
            line->setForeground(1, colours::muted);
            line->setForeground(2, colours::changed);
        }
    }
    m_moves->expandAll();
    m_moves->setColumnHidden(1, changed == 0);
    m_verdict->setText(imported.preset == m_document.preset()
                           ? tr("It changes nothing: the preset already has its values")
                           : tr("Moves: %1 new, %2 changed").arg(added).arg(changed));
}

} // namespace golem
