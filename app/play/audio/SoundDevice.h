#pragma once

#include <QFuture>
#include <QObject>
#include <QTimer>

#include <functional>
#include <optional>

union SDL_Event;

namespace golem {

/// Keeps SDL2_mixer open on the default device: when that is lost, or there is none, it goes on looking.
/// SDL2_mixer has one device, so while another SoundDevice lives this one never opens.
class SoundDevice : public QObject {
public:
    /// `setUp` is called each time the device has opened, with no channels or hooks yet.
    explicit SoundDevice(std::function<void()> setUp);
    ~SoundDevice() override;

    /// SDL2_mixer may be called only while this is true.
    bool isOpen() const { return m_open; }

private:
    static int watchForLoss(void* self, SDL_Event* event);
    void startAttempt();
    void collectAttempt();
    void finishAttempt(bool opened);
    void lose();

    std::function<void()> m_setUp;
    bool m_open = false;
    QTimer m_retry;
    std::optional<QFuture<bool>>
        m_attempt; ///< On another thread, since SDL can take 100 ms to stop a driver.
};

} // namespace golem
