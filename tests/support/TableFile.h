#pragma once

#include "game/formats/TextFile.h"
#include "game/formats/tables/Csv.h"
#include "game/formats/tables/TableImport.h"

namespace golem::test {

inline TableImport importTableFile(const Preset& preset, const QString& path) {
    const std::string csv = readTextFile(path, spreadsheetLimitMiB);
    return blamingRows(path, [&] { return importTable(preset, csv); });
}

} // namespace golem::test
