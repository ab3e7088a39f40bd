#include "game/formats/InputScript.h"
#include "tests/tools/fuzz/Fuzzing.h"

using namespace golem;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    for (const Preset& preset : fuzz::samplePresets()) {
        const auto read = [&](const QString& path) { return readInputScript(path, ruleSetOf(preset)); };
        if (const auto script = fuzz::accepted(bytes, size, read))
            fuzz::simulate(preset, [&](Tick tick) { return script->at(tick); });
    }
    return 0;
}
