#pragma once

#include <QObject>
#include <QTimer>

#include <optional>

namespace golem {

/// Holds off the screen saver while someone plays. The desktop sees keys and the mouse, but not a gamepad.
/// It drops a request by itself when the program leaves the bus.
class ScreenSaver : public QObject {
public:
    /// Play with no input for `abandonedAfter` no longer counts.
    explicit ScreenSaver(std::chrono::milliseconds abandonedAfter = std::chrono::minutes(1));

    void noteInput();
    void setPlaying(bool playing);

private:
    void update();
    void inhibit();
    void uninhibit();

    QTimer m_recentInput;
    bool m_playing = false;
    bool m_asked = false; ///< Also if the desktop refused, so that it is not asked on every press.
    bool m_awaitingReply = false;
    std::optional<uint> m_cookie; ///< The desktop's name for the request that it granted.
};

} // namespace golem
