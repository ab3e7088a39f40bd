#include "app/play/input/ScreenSaver.h"

#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QGuiApplication>

#ifdef GOLEM_X11
#include <xcb/xcb.h>
#endif

namespace golem {
namespace {

QDBusPendingCall callDesktop(const QString& method, const QVariantList& arguments = {}) {
    const QString service = "org.freedesktop.ScreenSaver";
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(call);
}

/// An X server blanks the screen by itself, whatever is said on the bus.
void resetX11IdleTime() {
#ifdef GOLEM_X11
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()) {
        xcb_force_screen_saver(x11->connection(), XCB_SCREEN_SAVER_RESET);
        xcb_flush(x11->connection());
    }
#endif
}

} // namespace

ScreenSaver::ScreenSaver(std::chrono::milliseconds abandonedAfter) {
    m_recentInput.setSingleShot(true);
    m_recentInput.setInterval(abandonedAfter);
    m_recentInput.callOnTimeout(this, &ScreenSaver::update);
}

void ScreenSaver::noteInput() {
    resetX11IdleTime();
    m_recentInput.start();
    update();
}

void ScreenSaver::setPlaying(bool playing) {
    m_playing = playing;
    update();
}

void ScreenSaver::update() {
    const bool wanted = m_playing && m_recentInput.isActive();
    if (m_awaitingReply || wanted == m_asked)
        return;
    m_asked = wanted;
    if (wanted)
        inhibit();
    else
        uninhibit();
}

void ScreenSaver::inhibit() {
    m_awaitingReply = true;
    auto* call = new QDBusPendingCallWatcher(callDesktop("Inhibit", {"Golem Breaker", tr("Playing")}), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        if (const QDBusPendingReply<uint> reply = *call; reply.isValid())
            m_cookie = reply.value();
        call->deleteLater();
        m_awaitingReply = false;
        update();
    });
}

void ScreenSaver::uninhibit() {
    if (!m_cookie)
        return;
    callDesktop("SimulateUserActivity"); // Or the time spent playing could count as idle.
    callDesktop("UnInhibit", {*m_cookie});
    m_cookie.reset();
}

} // namespace golem
