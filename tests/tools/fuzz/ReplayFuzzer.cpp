#include "game/formats/ReplayFile.h"
#include "tests/tools/fuzz/Fuzzing.h"

using namespace golem;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    if (auto replay = fuzz::accepted(bytes, size, readReplayFile)) {
        replay->log.timeLimit = std::min(replay->log.timeLimit, 3 * fuzz::briefFight);
        Fight fight(replay->log);
        firstDivergence(replay->digests, fight);
        fight.seek(fight.length() / 2);
        fight.play({});
    }
    return 0;
}
