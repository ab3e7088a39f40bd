#pragma once

/// A key's position, whatever the layout prints on it: the key code of X11 and Wayland.
/// The names are those of a US keyboard. Settings files hold these numbers on every system.
namespace golem::key {

constexpr int Q = 24;
constexpr int W = 25;
constexpr int E = 26;
constexpr int R = 27;
constexpr int A = 38;
constexpr int S = 39;
constexpr int D = 40;
constexpr int F = 41;
constexpr int H = 43;
constexpr int J = 44;
constexpr int LeftShift = 50;
constexpr int X = 53;
constexpr int Space = 65;
constexpr int Up = 111;
constexpr int Left = 113;
constexpr int Right = 114;
constexpr int Down = 116;

/// A mouse's buttons are bound as keys: left, right, middle, back and forward.
constexpr int FirstMouseButton = 1001;
constexpr int mouseButtonCount = 5;

constexpr bool isMouseButton(int code) {
    return code >= FirstMouseButton && code < FirstMouseButton + mouseButtonCount;
}

constexpr bool bindable(int code) {
    constexpr int escape = 9;
    constexpr int pastLast = 776;
    return (code > escape && code < pastLast) || isMouseButton(code);
}

} // namespace golem::key

/// SDL's game controller buttons, and the triggers used as buttons. Settings files hold these numbers.
namespace golem::pad {

constexpr int A = 0;
constexpr int B = 1;
constexpr int X = 2;
constexpr int Y = 3;
constexpr int Back = 4;
constexpr int Guide = 5;
constexpr int Start = 6;
constexpr int LeftShoulder = 9;
constexpr int RightShoulder = 10;
constexpr int Up = 11;
constexpr int Down = 12;
constexpr int Left = 13;
constexpr int Right = 14;
constexpr int buttonCount = 21;
constexpr int LeftTrigger = 100;
constexpr int RightTrigger = 101;

constexpr bool bindable(int code) {
    return (code >= 0 && code < buttonCount && code != Back && code != Guide && code != Start) ||
           code == LeftTrigger || code == RightTrigger;
}

} // namespace golem::pad
