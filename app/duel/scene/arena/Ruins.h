#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// The twelve pillars outside the ring, with their rubble.
class Ruins {
public:
    explicit Ruins(float arenaRadius);

    void draw(Canvas& canvas) const;

private:
    struct Pillar {
        Point foot;
        float height = 0;
        Mesh stone;
        Mesh rune;
        Mesh rubble;
    };

    std::vector<Pillar> m_pillars;
};

} // namespace golem::art
