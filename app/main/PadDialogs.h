#pragma once

namespace golem {

class Gamepads;

/// Lets a pad answer the open dialog: left and right choose a button, A presses it, and B cancels.
void answerDialogsWith(const Gamepads& pads);

} // namespace golem
