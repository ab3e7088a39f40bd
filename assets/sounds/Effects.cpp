#include "assets/sounds/Effects.h"

#include "assets/sounds/Recipes.h"

namespace golem::sound {

Stereo generate(Effect effect) {
    using namespace recipes;
    switch (effect) {
    case Effect::LeftStep:
        return step(1);
    case Effect::RightStep:
        return step(1.2F);
    case Effect::Roll:
        return roll();
    case Effect::Jump:
        return jump();
    case Effect::Land:
        return land();
    case Effect::Swing:
        return swing();
    case Effect::Glance:
        return glance();
    case Effect::SwordHit:
        return swordHit();
    case Effect::Crack:
        return crack();
    case Effect::Refusal:
        return refusal();
    case Effect::Hurt:
        return hurt();
    case Effect::Stomp:
        return stomp();
    case Effect::Fists:
        return fists();
    case Effect::Slam:
        return slam();
    case Effect::Wave:
        return wave();
    case Effect::Beam:
        return beam();
    case Effect::Rocks:
        return rocks();
    case Effect::Sweep:
        return sweep();
    case Effect::Charge:
        return charge();
    case Effect::Reel:
        return reel();
    case Effect::Stun:
        return stun();
    case Effect::Roar:
        return roar();
    case Effect::Opening:
        return opening();
    case Effect::Lapse:
        return lapse();
    case Effect::Victory:
        return victory();
    case Effect::Defeat:
        return defeat();
    case Effect::MenuMove:
        return menuMove();
    case Effect::MenuConfirm:
        return menuConfirm();
    }
    return {};
}

} // namespace golem::sound
