#pragma once

#include <QString>

#include <cstdint>
#include <map>

namespace golem {

/// What the user's keyboard layout prints on each key.
class KeyLayout {
public:
    KeyLayout() { refresh(); }

    /// Asks the X server, or XWayland, again. With neither, the keys have XKB's default layout.
    void refresh();

    /// Such as "Z", "Й" or "Space".
    QString label(int code) const;
    /// False if the key gave another symbol than its own: the layout has been switched.
    bool matches(int code, std::uint32_t symbol) const;

private:
    std::map<int, std::uint32_t> m_symbols;
};

} // namespace golem
