#pragma once

#include <QString>

#include <cstdint>

namespace golem::key {

enum class System : std::uint8_t { X11, Windows, Mac }; ///< Wayland numbers its keys as X11 does.

#if defined(Q_OS_WIN)
constexpr System thisSystem = System::Windows;
#elif defined(Q_OS_MACOS)
constexpr System thisSystem = System::Mac;
#else
constexpr System thisSystem = System::X11;
#endif

/// The code that bindings hold (app/common/settings/Codes.h), from a QKeyEvent's native ones. For a key that
/// has none it is 0, which cannot be bound.
int fromNative(std::uint32_t scanCode, std::uint32_t virtualKey, System system = thisSystem);

/// What a US keyboard prints on the key.
QString usLabel(int code);

} // namespace golem::key
