#include "tests/support/TableFile.h"
#include "tests/tools/fuzz/Fuzzing.h"

using namespace golem;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    for (const Preset& preset : fuzz::samplePresets()) {
        const auto read = [&](const QString& path) { return test::importTableFile(preset, path); };
        if (const auto imported = fuzz::accepted(bytes, size, read))
            fuzz::exercise(imported->preset);
    }
    return 0;
}
