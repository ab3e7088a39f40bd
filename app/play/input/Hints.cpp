#include "app/play/input/Hints.h"

#include "app/common/settings/Codes.h"
#include "app/common/settings/Settings.h"
#include "app/play/input/Controls.h"

#include <algorithm>
#include <utility>

namespace golem {

Hints::Hints(const Controls& controls, const Settings& settings)
    : m_controls(controls), m_settings(settings) {
    connect(&controls, &Controls::labelsChanged, this, [this] {
        if (std::exchange(m_usedOn, hardware()) != hardware())
            m_used.clear();
        emit changed();
    });
    connect(&controls, &Controls::acted, this, [this](Action action) {
        static const QStringList names{"dodge", "counter", "jump", "guard", "heal"};
        const QString name = names.value(int(action) - int(Action::Dodge), "move");
        if (m_used.contains(name))
            return;
        m_used << name;
        emit changed();
    });
}

QString Hints::move() const {
    const Bindings& bindings = m_settings.bindings(hardware());
    const auto cluster = [](auto codeOf) {
        return Cluster{codeOf(Action::Forward), codeOf(Action::Left), codeOf(Action::Back),
                       codeOf(Action::Right)};
    };
    QStringList ways;
    if (hardware() == Hardware::Pad)
        ways << tr("Stick");
    for (int slot = 0; slot < Bindings::slotCount; ++slot) {
        const Cluster codes = cluster([&](Action action) { return bindings.of(action).at(slot); });
        if (std::ranges::count(codes, Bindings::unbound) == 0)
            ways << nameOf(codes);
    }
    if (ways.isEmpty())
        ways << nameOf(cluster([&](Action action) { return bindings.firstOf(action); }));
    return ways.join(" / ");
}

QString Hints::sword() const {
    QStringList labels;
    for (const int code : m_settings.bindings(hardware()).of(Action::Counter))
        if (code != Bindings::unbound)
            labels << m_controls.label(hardware(), code);
    return labels.join(" / ");
}

QString Hints::pause() const {
    return keyOrButton(tr("Esc"), pad::Start);
}

QString Hints::accept() const {
    return keyOrButton(tr("Enter"), pad::A);
}

QString Hints::back() const {
    return keyOrButton(tr("Esc"), pad::B);
}

QString Hints::erase() const {
    return keyOrButton(tr("Del"), pad::X);
}

QString Hints::page() const {
    return keyOrButton(tr("Tab"), pad::RightShoulder);
}

Hardware Hints::hardware() const {
    return m_controls.device() == Controls::Pad ? Hardware::Pad : Hardware::Keyboard;
}

QString Hints::first(Action action) const {
    return m_controls.label(hardware(), m_settings.bindings(hardware()).firstOf(action));
}

QString Hints::nameOf(const Cluster& cluster) const {
    if (hardware() == Hardware::Keyboard && cluster == Cluster{key::Up, key::Left, key::Down, key::Right})
        return tr("arrows");
    if (hardware() == Hardware::Pad && cluster == Cluster{pad::Up, pad::Left, pad::Down, pad::Right})
        return tr("D-pad");
    QStringList labels;
    for (const int code : cluster)
        labels << m_controls.label(hardware(), code);
    const QString letters = labels.join("");
    return letters.size() == labels.size() ? letters : labels.join(", ");
}

QString Hints::keyOrButton(const QString& key, int button) const {
    return hardware() == Hardware::Pad ? m_controls.label(Hardware::Pad, button) : key;
}

} // namespace golem
