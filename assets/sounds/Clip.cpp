#include "assets/sounds/Clip.h"

#include <array>
#include <numeric>

namespace golem::sound {
namespace {

/// Sweeps and envelopes are worked out once for this many samples.
constexpr int block = 16;

float envelope(const Layer& layer, float time) {
    if (time < layer.attack) {
        const float rise = time / layer.attack;
        return layer.gain * rise * rise * (3 - 2 * rise);
    }
    const float left = (layer.seconds - time) / (layer.seconds - layer.attack);
    return layer.gain * std::pow(std::max(left, 0.0F), layer.decay);
}

void scaleTo(std::vector<float>& samples, float peak) {
    const auto [lowest, highest] = std::ranges::minmax(samples);
    const float scale = peak / std::max(-lowest, highest);
    for (float& sample : samples)
        sample *= scale;
}

/// Four delay lines that feed one another, behind two that smear the input. It falls 60 dB in `seconds`.
Stereo withEcho(const std::vector<float>& dry, float seconds) {
    constexpr float wet = 0.3F;
    constexpr std::array lengths{1279, 1667, 2113, 2689};
    std::array<std::vector<float>, 4> lines;
    std::array<float, 4> kept{};
    for (std::size_t line = 0; line < lines.size(); ++line) {
        lines[line].resize(lengths[line]);
        kept[line] = std::pow(0.001F, float(lengths[line]) / sampleRate / seconds);
    }
    std::array smears{std::vector<float>(223), std::vector<float>(557)};
    std::array<float, 4> heard{};
    float bass = 0;

    const std::size_t frames = dry.size() + toFrames(seconds / 3);
    Stereo out(2 * frames);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const float direct = frame < dry.size() ? dry[frame] : 0;
        bass += (direct - bass) * 0.03F; // Kept out of the echo, where it would only be mud.
        float input = direct - bass;
        for (std::vector<float>& smear : smears) {
            float& cell = smear[frame % smear.size()];
            const float stored = input + 0.6F * cell;
            input = cell - 0.6F * stored;
            cell = stored;
        }
        for (std::size_t line = 0; line < lines.size(); ++line)
            heard[line] += (lines[line][frame % lengths[line]] * kept[line] - heard[line]) * 0.6F;
        const float half = (heard[0] + heard[1] + heard[2] + heard[3]) / 2;
        for (std::size_t line = 0; line < lines.size(); ++line)
            lines[line][frame % lengths[line]] = input + heard[(line + 1) % 4] - half;
        const float fade = std::min(1.0F, float(frames - 1 - frame) / toFrames(seconds / 3));
        out[2 * frame] = (direct + wet * (heard[0] - heard[2])) * fade;
        out[2 * frame + 1] = (direct + wet * (heard[1] - heard[3])) * fade;
    }
    return out;
}

} // namespace

template <typename Tune, typename Sample>
Clip& Clip::add(const Layer& layer, Tune tune, Sample sample) {
    const int start = toFrames(layer.at);
    const int frames = (toFrames(layer.seconds) / block + 1) * block;
    m_samples.resize(std::max<std::size_t>(m_samples.size(), start + frames));
    float level = 0;
    for (int done = 0; done < frames; done += block) {
        tune(float(done) / float(frames));
        const float change = (envelope(layer, float(done + block) / sampleRate) - level) / block;
        for (int frame = done; frame < done + block; ++frame)
            m_samples[start + frame] += sample() * (level += change);
    }
    return *this;
}

Clip& Clip::thump(const Layer& layer) {
    Oscillator skin;
    float hertz = 0;
    return add(
        layer, [&](float share) { hertz = layer.hertz.at(1 - std::exp(-9 * share)); },
        [&] { return skin.sine(hertz); });
}

Clip& Clip::noise(const Layer& layer) {
    std::array<Filter, 2> filters;
    float makeUp = 0;
    const auto tune = [&](float share) {
        const float hertz = layer.hertz.at(share);
        for (Filter& filter : filters)
            filter.tune(hertz, layer.focus);
        makeUp = bandMakeUp(hertz, layer.focus);
    };
    return add(layer, tune, [&] { return filters[1].band(filters[0].band(m_hiss.next())) * makeUp; });
}

Clip& Clip::reed(const Layer& layer) {
    Oscillator flat(std::abs(m_hiss.next()));
    Oscillator sharp(std::abs(m_hiss.next()));
    Filter filter;
    float hertz = 0;
    const auto tune = [&](float share) {
        hertz = layer.hertz.at(share);
        filter.tune(hertz * layer.brightness.at(share), 0.9F);
    };
    return add(layer, tune, [&] {
        return filter.low(0.6F * flat.saw(hertz * 0.997F) + 0.4F * sharp.saw(hertz * 1.004F));
    });
}

Clip& Clip::bell(const Layer& layer) {
    float share = 1;
    for (const float ratio : {1.0F, 1.004F, 2.76F, 5.4F, 8.93F}) {
        Layer overtone = layer;
        overtone.hertz = {layer.hertz.from * ratio};
        overtone.seconds *= share;
        overtone.gain *= share * share;
        if (overtone.hertz.from < 0.4F * sampleRate)
            thump(overtone);
        share *= 0.72F;
    }
    return *this;
}

Clip& Clip::pluck(const Layer& layer) {
    // A burst of noise that goes round a loop one period long, losing its treble on each pass.
    const float period = sampleRate / layer.hertz.from - 0.5F;
    const float between = period - std::floor(period);
    std::vector<float> string(std::size_t(period) + 2);
    float soft = 0;
    for (float& sample : string)
        sample = soft += (4 * m_hiss.next() - soft) * 0.07F;
    const float offset = std::accumulate(string.begin(), string.end(), 0.0F) / float(string.size());
    std::size_t at = 0;
    const auto ahead = [&](std::size_t places) { return string[(at + places) % string.size()]; };
    return add(
        layer, [](float) {},
        [&] {
            const float next = (between * ahead(0) + ahead(1) + (1 - between) * ahead(2)) / 2;
            string[at++ % string.size()] = next;
            return next - offset;
        });
}

Clip& Clip::wail(const Layer& layer) {
    std::array<Oscillator, 2> partials;
    Filter breath;
    float hertz = 0;
    const auto tune = [&](float share) {
        hertz =
            layer.hertz.at(share) * (1 + 0.014F * share * std::sin(2 * pi * 5.5F * share * layer.seconds));
        breath.tune(2 * hertz, 9);
    };
    return add(layer, tune, [&] {
        return partials[0].sine(hertz) + 0.18F * partials[1].sine(3 * hertz) + 2 * breath.band(m_hiss.next());
    });
}

Clip& Clip::growl(const Layer& layer) {
    Oscillator cords;
    Oscillator rattle;
    std::array<Filter, 3> throat;
    float hertz = 0;
    float waver = 0;
    const auto tune = [&](float share) {
        const float open = std::sin(pi * share);
        waver += (m_hiss.next() - waver) * 0.02F;
        hertz = layer.hertz.at(share) * (1 + 0.15F * open + 0.8F * waver);
        throat[0].tune(280 + 340 * open, 4);
        throat[1].tune(700 + 400 * open, 5);
        throat[2].tune(2300, 6);
    };
    return add(layer, tune, [&] {
        const float source = (cords.saw(hertz) + 0.7F * m_hiss.next()) * (1 + 0.6F * rattle.sine(27));
        return 2.5F * throat[0].band(source) + 1.8F * throat[1].band(source) + 0.7F * throat[2].band(source);
    });
}

Clip& Clip::rubble(const Layer& layer, int stones) {
    for (int stone = 0; stone < stones; ++stone) {
        const float late = std::pow(std::abs(m_hiss.next()), 1.6F);
        const float size = std::abs(m_hiss.next());
        noise({.at = layer.at + late * layer.seconds,
               .seconds = 0.03F + 0.07F * size,
               .hertz = {layer.hertz.at(1 - size)},
               .gain = layer.gain * (1 - 0.85F * late) * (0.4F + 0.6F * size),
               .focus = 3});
    }
    return *this;
}

Clip& Clip::drive(float amount) {
    scaleTo(m_samples, amount);
    for (float& sample : m_samples)
        sample = std::tanh(sample);
    return *this;
}

Clip& Clip::reverse() {
    std::ranges::reverse(m_samples);
    return *this;
}

Stereo Clip::inArena(float peak, float echoSeconds) const {
    Stereo out = withEcho(m_samples, echoSeconds);
    scaleTo(out, peak);
    return out;
}

std::vector<std::int16_t> Clip::looped(int frames, float peak, float echoSeconds) const {
    const Stereo echoed = withEcho(m_samples, echoSeconds);
    std::vector<float> loop(frames);
    for (std::size_t frame = 0; frame < echoed.size() / 2; ++frame)
        loop[frame % frames] += echoed[2 * frame];
    scaleTo(loop, peak * INT16_MAX);
    return {loop.begin(), loop.end()};
}

} // namespace golem::sound
