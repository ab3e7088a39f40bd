#include "game/duel/sheets/SheetExport.h"
#include "game/duel/sheets/SheetImport.h"
#include "game/formats/TextFile.h"
#include "game/formats/tables/Csv.h"
#include "tests/tools/fuzz/Fuzzing.h"

using namespace golem;

/// What comes in must play, and neither a second import nor its own export may change it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const auto read = [](const QString& path) {
        return sheet::MoveSheet(readTextFile(path, spreadsheetLimitMiB));
    };
    const std::optional<sheet::MoveSheet> moves = fuzz::accepted(bytes, size, read);
    if (!moves)
        return 0;
    const sheet::SheetOptions options{.timeUnit = "frames", .scale = 2, .boss = moves->bosses().value(0)};
    Preset imported = size % 2 == 0 ? fuzz::samplePresets().front() : fuzz::samplePresets().back();
    try {
        imported = importSheet(imported, *moves, options).preset;
    } catch (const BadInput&) {
        return 0;
    }
    fuzz::exercise(imported);
    const sheet::MoveSheet exported(sheet::exportSheet(imported).substr(byteOrderMark.size()));
    if (importSheet(imported, *moves, options).preset != imported ||
        importSheet(imported, exported, {}).preset != imported)
        std::abort();
    return 0;
}
