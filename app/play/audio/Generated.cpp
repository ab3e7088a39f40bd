#include "app/play/audio/Generated.h"

#include "app/common/background/Background.h"

namespace golem {
namespace {

template <typename Made, typename Make>
const Made* whenMade(QFuture<Made>& future, Make make) {
    if (!future.isValid())
        future = inBackground(make);
    return future.isFinished() ? &*future.constBegin() : nullptr;
}

} // namespace

const sound::Stereo* generated(sound::Effect effect) {
    static std::array<QFuture<std::vector<sound::Stereo>>, sound::bankEdges.size() - 1> banks;
    const auto* edge = std::ranges::upper_bound(sound::bankEdges, int(effect)) - 1;
    const int first = edge[0];
    const int end = edge[1];
    const auto* bank = whenMade(banks[edge - sound::bankEdges.begin()], [first, end] {
        std::vector<sound::Stereo> effects;
        for (int next = first; next < end; ++next)
            effects.push_back(sound::generate(sound::Effect(next)));
        return effects;
    });
    return bank ? &(*bank)[int(effect) - first] : nullptr;
}

const sound::Music* generated(sound::Tune tune) {
    static std::array<QFuture<sound::Music>, sound::tuneCount> tunes;
    return whenMade(tunes[std::size_t(tune)], [tune] { return sound::generateMusic(tune); });
}

bool generateFor(sound::Tune tune) {
    const bool shared = generated(sound::Effect::MenuMove) != nullptr;
    const bool own = generated(sound::firstEffectFor(tune)) != nullptr;
    return generated(tune) != nullptr && shared && own;
}

} // namespace golem
