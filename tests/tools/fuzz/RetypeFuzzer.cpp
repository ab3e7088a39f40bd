#include "game/formats/PresetFile.h"
#include "game/preset/Problems.h"
#include "game/preset/TypedPreset.h"
#include "tests/support/RandomEdits.h"
#include "tests/tools/fuzz/Fuzzing.h"

using namespace golem;

/// Any preset that opens can be edited and saved as it was typed. retyped() throws if its result reads
/// otherwise.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const auto stored = fuzz::accepted(bytes, size, [](const QString& path) { return openPreset(path); });
    if (!stored)
        return 0;
    Random random(size, Random::Stream::Cosmetic);
    Preset edited = stored->preset;
    bool removed = false;
    for (int edits = 1 + random.below(4); edits > 0; --edits)
        if (const Preset next = test::editedAtRandom(random, edited, removed); problemsIn(next).empty())
            edited = next;
    if (!slotsThatDiffer(edited, presetFromJson(retyped(stored->text, stored->preset, edited))).empty())
        std::abort();
    return 0;
}
