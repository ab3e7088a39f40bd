#include "app/audio/Generated.h"

#include <future>

namespace golem {
namespace {

template <typename Made, typename Make>
const Made* whenMade(std::shared_future<Made>& future, Make make) {
    if (!future.valid())
        future = std::async(std::launch::async, make);
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? &future.get() : nullptr;
}

} // namespace

const sound::Stereo* generated(sound::Effect effect) {
    static std::array<std::shared_future<std::vector<sound::Stereo>>, 2> banks;
    const bool threefold = effect >= sound::firstOfThreefold;
    const int first = threefold ? int(sound::firstOfThreefold) : 0;
    const int end = threefold ? sound::effectCount : int(sound::firstOfThreefold);
    const auto* bank = whenMade(banks[threefold ? 1 : 0], [first, end] {
        std::vector<sound::Stereo> effects;
        for (int next = first; next < end; ++next)
            effects.push_back(sound::generate(sound::Effect(next)));
        return effects;
    });
    return bank ? &(*bank)[int(effect) - first] : nullptr;
}

const sound::Music* generated(sound::Tune tune) {
    static std::array<std::shared_future<sound::Music>, sound::tuneCount> tunes;
    return whenMade(tunes[std::size_t(tune)], [tune] { return sound::generateMusic(tune); });
}

bool generateFor(sound::Tune tune) {
    const bool shared = generated(sound::Effect::MenuMove) != nullptr;
    const bool own = tune == sound::Tune::Arena || generated(sound::firstOfThreefold) != nullptr;
    return generated(tune) != nullptr && shared && own;
}

} // namespace golem
