#pragma once

#include "game/formats/tables/Csv.h"

namespace golem::sheet {

/// A sheet's cells, and where its header is among them.
struct FoundHeader {
    CsvRows csv;
    QChar separator;
    QStringList headers;      ///< One for each column. A header of two lines is joined.
    std::size_t firstRow = 0; ///< The index of the row below it.
    double frameRate = 0;     ///< If a title above it names one.
};

/// The separator and the row with which most columns are known. Throws BadInput if no row can be a header.
FoundHeader findHeader(const QString& text);

} // namespace golem::sheet
