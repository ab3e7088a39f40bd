#include "game/formats/tables/Table.h"

#include "game/formats/tables/Csv.h"
#include "game/preset/BadInput.h"

#include <algorithm>

namespace golem {
namespace {

QStringList asTitles(QStringList cells) {
    for (QString& cell : cells) {
        cell = cell.trimmed().toLower();
        if (cell == "units")
            cell = "unit";
    }
    return cells;
}

bool isHeader(const QStringList& cells) {
    const QStringList titles = asTitles(cells);
    return titles.contains("path") && (titles.contains("value") || titles.contains("frames"));
}

std::vector<Table::Row> rowsUnder(const std::vector<QStringList>& all, std::size_t header) {
    std::vector<Table::Row> rows;
    QStringList titles;
    for (std::size_t index = header; index < all.size(); ++index) {
        const QStringList& cells = all[index];
        const int number = int(index) + 1;
        if (isHeader(cells)) { // It comes again where tables were pasted together.
            titles = asTitles(cells);
            for (const char* title : {"path", "value", "unit", "frames"})
                if (titles.count(title) > 1)
                    throw BadInput("row " + std::to_string(number),
                                   std::string("the header has two ") + title + " columns; keep one");
            continue;
        }
        const auto under = [&](const char* title) { return cells.value(titles.indexOf(title)); };
        const Table::Row row{number,
                             under("path").trimmed(),
                             under("value"),
                             under("unit").trimmed(),
                             under("frames").trimmed(),
                             ExportedCell::read(under("exported")),
                             !cells.mid(titles.size()).join("").trimmed().isEmpty()};
        if (!(row.path + row.value + row.frames).trimmed().isEmpty())
            rows.push_back(row);
    }
    return rows;
}

} // namespace

bool Table::isOne(const std::string& csv) {
    const QString text = QString::fromStdString(csv);
    return std::ranges::any_of(csvSeparators, [&](QChar separator) {
        return std::ranges::any_of(readSpreadsheet(text, separator).rows, isHeader);
    });
}

Table::Table(const std::string& csv) {
    const QString text = QString::fromStdString(csv);
    std::string fault;
    for (const QChar separator : csvSeparators) {
        const CsvRows read = readSpreadsheet(text, separator);
        const auto header = std::ranges::find_if(read.rows, isHeader);
        if (header == read.rows.end()) {
            fault = separator == ',' ? read.fault : fault;
            continue;
        }
        if (!read.fault.empty())
            throw BadInput(read.fault);
        rows = rowsUnder(read.rows, std::size_t(header - read.rows.begin()));
        QStringList values;
        for (const Row& row : rows)
            values << row.value;
        decimalMark = decimalMarkIn(values, separator);
        return;
    }
    throw BadInput(fault.empty() ? "no row is a header with the columns path, and value or frames" : fault);
}

} // namespace golem
