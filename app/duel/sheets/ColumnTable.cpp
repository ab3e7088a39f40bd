#include "app/duel/sheets/ColumnTable.h"

#include "app/common/document/Wording.h"
#include "app/common/style/ChoiceBox.h"
#include "app/common/style/Colours.h"
#include "game/duel/sheets/SheetCells.h"

#include <QComboBox>
#include <QHeaderView>

namespace golem {
namespace {

QString titleOfMeaning(const std::string& meaning) {
    static const std::map<std::string, const char*> own{{sheet::moveColumn, "The move's name"},
                                                        {sheet::bossColumn, "The boss's name"},
                                                        {sheet::reachColumn, "Reach"},
                                                        {sheet::followUpsColumn, "Chains into"},
                                                        {sheet::ignoredColumn, "Ignored"},
                                                        {sheet::phaseColumn, "Health phases"},
                                                        {"active", "Active"},
                                                        {"minRange", "Chosen from range"},
                                                        {"maxRange", "Chosen up to range"}};
    const sheet::Target target = sheet::Target::of(meaning);
    if (!target.field || own.contains(meaning))
        return ColumnTable::tr(own.at(meaning));
    const QString label = toQString(target.field->label);
    if (target.owner == sheet::Target::Owner::FollowUp)
        return ColumnTable::tr("Follow-up %1: %2").arg(target.index + 1).arg(label);
    return target.index > 0 ? ColumnTable::tr("Hit %1: %2").arg(target.index + 1).arg(label) : label;
}

QStringList unitsFor(Unit unit) {
    if (unit == Unit::Seconds)
        return {"frames", "s", "ms"};
    if (unit == Unit::Distance)
        return {"units", "m", "cm", "px", "tiles"};
    return unit == Unit::Angle ? QStringList{"degrees", "rad"} : QStringList();
}

} // namespace

ColumnTable::ColumnTable(sheet::MoveSheet& sheet)
    : QTableWidget(int(sheet.columns.size()), 4), m_sheet(sheet) {
    setHorizontalHeaderLabels({tr("Column"), tr("Holds"), tr("Means"), tr("Unit")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(Meaning, QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(UnitChoice, QHeaderView::Fixed);
    setColumnWidth(Meaning, 170);
    setColumnWidth(UnitChoice, 100);
    verticalHeader()->hide();
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(QFrame::NoFrame);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setTabKeyNavigation(false);
    setStyleSheet("QComboBox:disabled { border: none; background: none; }"
                  "QComboBox::down-arrow:disabled { image: none; }");

    const Names onOffer = sheet::meaningsOnOffer();
    for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
        QStringList samples;
        for (auto row = sheet.rows.begin(); row != sheet.rows.end() && samples.size() < 3; ++row)
            if (const QString cell = row->cells[qsizetype(column)].simplified(); !cell.isEmpty())
                samples << cell.left(40);
        const QString header = sheet.columns[column].header;
        for (const auto& [part, text] : {std::pair(Header, header.left(80)), {Sample, samples.join(" · ")}}) {
            setItem(int(column), part, new QTableWidgetItem(text));
            item(int(column), part)->setToolTip(toolTipText(text));
        }
        item(int(column), Sample)->setForeground(colours::muted);
        setRowHidden(int(column), header.isEmpty() && samples.isEmpty());

        auto* meaning = new ChoiceBox;
        auto* unit = new ChoiceBox;
        meaning->setAccessibleName(tr("Meaning of %1").arg(header));
        unit->setAccessibleName(tr("Unit of %1").arg(header));
        Names offered = onOffer;
        if (std::ranges::count(offered, sheet.columns[column].meaning.field) == 0)
            offered.insert(offered.begin(), sheet.columns[column].meaning.field);
        for (const std::string& each : offered)
            meaning->addItem(titleOfMeaning(each), toQString(each));
        setCellWidget(int(column), Meaning, meaning);
        setCellWidget(int(column), UnitChoice, unit);
        connect(meaning, &QComboBox::activated, this, [this, column, meaning] {
            sheet::ColumnMeaning chosen = sheet::unitInHeader(m_sheet.columns[column].header);
            chosen.field = meaning->currentData().toString().toStdString();
            m_sheet.setMeaning(column, chosen);
            showMeanings();
            emit meaningChanged();
        });
        connect(unit, &QComboBox::activated, this, [this, column, unit] {
            m_sheet.columns[column].meaning.unit = unit->currentText();
            showMeanings();
            emit meaningChanged();
        });
    }
    showMeanings();
}

QComboBox* ColumnTable::box(std::size_t column, Part part) const {
    return static_cast<QComboBox*>(cellWidget(int(column), part));
}

void ColumnTable::showMeanings() {
    for (std::size_t column = 0; column < m_sheet.columns.size(); ++column) {
        const sheet::ColumnMeaning& meaning = m_sheet.columns[column].meaning;
        box(column, Meaning)->setCurrentIndex(box(column, Meaning)->findData(toQString(meaning.field)));
        QStringList units = unitsFor(sheet::unitOfMeaning(meaning.field));
        if (!meaning.unit.isEmpty() && !units.contains(meaning.unit))
            units.prepend(meaning.unit);
        const bool asks = sheet::lacksTimeUnit(m_sheet, column, {});
        QComboBox* unit = box(column, UnitChoice);
        unit->clear();
        unit->setPlaceholderText(asks ? tr("Which?") : " ");
        unit->addItems(units);
        unit->setCurrentIndex(int(units.indexOf(meaning.unit)));
        unit->setEnabled(!units.isEmpty());
        item(int(column), Header)
            ->setForeground(asks                                    ? colours::changed
                            : meaning.field == sheet::ignoredColumn ? colours::muted
                                                                    : colours::text);
    }
}

} // namespace golem
