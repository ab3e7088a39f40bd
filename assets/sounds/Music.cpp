#include "assets/sounds/Music.h"

#include "assets/sounds/Clip.h"
#include "assets/sounds/Notes.h"
#include "assets/sounds/guardians/Recipes.h"
#include "assets/sounds/threefold/Recipes.h"

namespace golem::sound {
namespace {

constexpr float beat = 0.6F; // Seconds.
constexpr int framesPerBeat = sampleRate * 6 / 10;
constexpr int beatsPerChord = 8;

/// Root, third and fifth: D minor, B flat, G minor, A.
constexpr std::array<std::array<int, 3>, 4> chords{
    {{D, F, A}, {BFlat - 12, D, F}, {G - 12, BFlat - 12, D}, {A - 12, CSharp, E}}};
constexpr int loopFrames = int(chords.size()) * beatsPerChord * framesPerBeat;

Clip strings() {
    Clip clip;
    Layer bow{.seconds = (beatsPerChord + 2.5F) * beat, .attack = 1.5, .decay = 0.5, .brightness = {2, 4}};
    for (const auto& [root, third, fifth] : chords) {
        for (const int note : {root - 12, root, fifth, third + 12}) {
            bow.hertz = pitch(note, 3);
            bow.gain = note < root ? 1 : 0.55F;
            clip.reed(bow);
        }
        clip.noise({.at = bow.at, .seconds = 7, .hertz = {350, 800}, .gain = 0.1, .attack = 3, .decay = 1.5})
            .bell({.at = bow.at + 2 * beat, .seconds = 3, .hertz = pitch(fifth, 5), .gain = 0.07});
        bow.at += beatsPerChord * beat;
    }
    return clip;
}

/// High and soft enough never to be taken for the golem.
Clip drums() {
    Clip clip;
    const auto strike = [&](float beats, float hertz, float gain) {
        clip.thump({.at = beats * beat, .seconds = 0.45, .hertz = {hertz * 1.7F, hertz}, .gain = gain})
            .noise({.at = beats * beat, .seconds = 0.07, .hertz = {hertz * 9, hertz * 4}, .gain = gain / 3});
    };
    for (const float beats : {0.0F, 1.5F, 4.0F, 5.5F})
        strike(beats, 73, int(beats) % 4 == 0 ? 1 : 0.6F);
    for (const float beats : {3.0F, 7.0F, 7.5F})
        strike(beats, 110, 0.45F);
    return clip.drive(1.5);
}

Clip bassFigure() {
    Clip clip;
    float at = 0;
    for (const auto& [root, third, fifth] : chords)
        for (int eighth = 0; eighth < 2 * beatsPerChord; ++eighth) {
            const std::array figure{root, root, fifth, root, root, root + 12, fifth, third};
            const float accent = eighth % 8 % 3 == 0 ? 1 : 0.6F;
            clip.reed({.at = at,
                       .seconds = 0.34,
                       .hertz = pitch(figure[eighth % 8], 3),
                       .gain = accent,
                       .attack = 0.008,
                       .decay = 1.6,
                       .brightness = {10 * accent, 2}})
                .noise({.at = at + beat / 4, .seconds = 0.06, .hertz = {6500}, .gain = 0.06, .attack = 0.01});
            at += beat / 2;
        }
    return clip;
}

Clip horns() {
    Clip clip;
    const std::initializer_list<Step> tune{{D, 3}, {F}, {A, 3},     {G}, {F, 3}, {D},    {F, 4},
                                           {G, 3}, {A}, {BFlat, 3}, {G}, {A, 4}, {E, 2}, {CSharp, 2}};
    for (const int octave : {3, 4})
        playTune({.seconds = 0.15, .attack = 0.09, .decay = 0.45, .brightness = {5.5, 3}}, beat, octave, tune,
                 [&](const Layer& horn) { clip.reed(horn); });
    for (int snare = 1; snare < loopFrames / framesPerBeat; snare += 2)
        clip.noise(
                {.at = float(snare) * beat, .seconds = 0.2, .hertz = {2600, 1500}, .gain = 0.6, .focus = 0.6})
            .thump({.at = float(snare) * beat, .seconds = 0.12, .hertz = {300, 180}, .gain = 0.6});
    return clip;
}

Music arenaMusic() {
    return swelling({strings().looped(loopFrames, 1, 2.5),
                     drums().looped(beatsPerChord * framesPerBeat, 1, 1.2),
                     bassFigure().looped(loopFrames, 1, 1), horns().looped(loopFrames, 1, 2)});
}

} // namespace

Music swelling(Music music) {
    constexpr std::array levels{0.021, 0.019, 0.032, 0.048}; // Root mean squares, as shares of full scale.
    for (std::size_t layer = 0; layer < music.size(); ++layer) {
        double power = 0;
        for (const double sample : music[layer])
            power += sample * sample;
        const double gain = levels[layer] * INT16_MAX / std::sqrt(power / double(music[layer].size()));
        for (std::int16_t& sample : music[layer])
            sample = std::int16_t(sample * gain);
    }
    return music;
}

Music generateMusic(Tune tune) {
    switch (tune) {
    case Tune::Furnace:
        return recipes::furnaceMusic();
    case Tune::Temple:
        return recipes::templeMusic();
    case Tune::Snow:
        return recipes::snowMusic();
    case Tune::Summit:
        return recipes::summitMusic();
    case Tune::City:
        return recipes::cityMusic();
    case Tune::Desert:
        return recipes::desertMusic();
    case Tune::Home:
        return recipes::homeMusic();
    case Tune::Arena:
        break;
    }
    return arenaMusic();
}

} // namespace golem::sound
