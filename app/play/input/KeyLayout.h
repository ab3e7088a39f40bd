#pragma once

#include <QString>

#include <map>

namespace golem {

/// What the user's keyboard layout prints on each key.
class KeyLayout {
public:
    KeyLayout() { refresh(); }

    /// Asks the X server, or XWayland, again. With neither, the keys have XKB's default layout. On Windows
    /// and macOS they have a US keyboard's labels until they are pressed.
    void refresh();

    /// Such as "Z", "Й" or "Space".
    QString label(int code) const;
    /// Takes note of what a key typed with no modifier. True if that changed the labels, as it does once the
    /// layout has been switched.
    bool learn(int code, const QString& typed);

private:
    std::map<int, QString> m_labels;
};

} // namespace golem
