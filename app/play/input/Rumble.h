#pragma once

namespace golem {

class Controls;
class FightRunner;
class Settings;

/// From now on the blows of a live fight shake the gamepad, if one is in use and the setting is on.
void rumbleOnBlows(const FightRunner& runner, Controls& controls, const Settings& settings);

} // namespace golem
