#include "app/play/audio/SoundDevice.h"

#include "app/common/background/Background.h"
#include "assets/sounds/Signal.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <utility>

namespace golem {
namespace {

constexpr int bufferFrames = 1024; // 23 ms: slack for when software rendering has every core busy.
constexpr std::chrono::milliseconds waitAfterLoss(200); // For the system to choose its next default.
constexpr std::chrono::seconds waitAfterFailure(2);

const SoundDevice* owner = nullptr;

/// Starts SDL's audio afresh, since it chooses a driver only then, and a sound server may have come or gone.
bool openMixer(bool evenIfNoneIsListed) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    // Floats, so that the sum of the channels reaches the limiter unclipped.
    if ((evenIfNoneIsListed || SDL_GetNumAudioDevices(0) != 0) &&
        Mix_OpenAudioDevice(sound::sampleRate, AUDIO_F32SYS, 2, bufferFrames, nullptr, 0) == 0)
        return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

void closeMixer() {
    Mix_SetPostMix(nullptr, nullptr);
    Mix_HookMusic(nullptr, nullptr);
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

} // namespace

SoundDevice::SoundDevice(std::function<void()> setUp) : m_setUp(std::move(setUp)) {
    if (owner != nullptr)
        return;
    owner = this;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    SDL_AddEventWatch(watchForLoss, this); // Gamepads empties the event queue itself.
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, &SoundDevice::startAttempt);
    finishAttempt(openMixer(true));
}

SoundDevice::~SoundDevice() {
    if (owner != this)
        return;
    SDL_DelEventWatch(watchForLoss, this);
    if (m_attempt ? m_attempt->result() : m_open)
        closeMixer();
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    owner = nullptr;
}

/// Called on SDL's threads.
int SoundDevice::watchForLoss(void* self, SDL_Event* event) {
    // `which` is 0 for a device that was not in use.
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which != 0)
        QMetaObject::invokeMethod(static_cast<SoundDevice*>(self), &SoundDevice::lose, Qt::QueuedConnection);
    return 0;
}

void SoundDevice::startAttempt() {
    m_attempt = inBackground([this] {
        const bool opened = openMixer(false); // ALSA prints eight lines for each try with no card.
        SDL_TLSCleanup(); // SDL frees its error text only for threads that it made itself.
        QMetaObject::invokeMethod(this, &SoundDevice::collectAttempt, Qt::QueuedConnection);
        return opened;
    });
}

void SoundDevice::collectAttempt() {
    if (m_attempt)
        finishAttempt(std::exchange(m_attempt, {})->result());
}

void SoundDevice::finishAttempt(bool opened) {
    m_open = opened;
    if (opened)
        m_setUp();
    else
        m_retry.start(waitAfterFailure);
}

void SoundDevice::lose() {
    collectAttempt(); // A device can be lost as soon as it has opened.
    if (!std::exchange(m_open, false))
        return;
    closeMixer();
    m_retry.start(waitAfterLoss);
}

} // namespace golem
