#include "game/formats/PresetFile.h"
#include "tests/tools/fuzz/Fuzzing.h"

using namespace golem;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    if (const auto preset = fuzz::accepted(bytes, size, readPresetFile))
        fuzz::exercise(*preset);
    return 0;
}
