#include "app/play/input/KeyLayout.h"

#include "app/play/input/KeyCodes.h"

#ifdef GOLEM_XKB
#include <xkbcommon/xkbcommon-x11.h>
#endif

#include <array>
#include <memory>

namespace golem {

#ifdef GOLEM_XKB
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Null without an X server, as under Wayland alone.
Owned<xkb_state> currentState() {
    const Owned<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_FLAGS), xkb_context_unref);
    const Owned<xcb_connection_t> server(xcb_connect(nullptr, nullptr), xcb_disconnect);
    if (xcb_connection_has_error(server.get()) != 0)
        return {nullptr, xkb_state_unref};
    xkb_x11_setup_xkb_extension(server.get(), XKB_X11_MIN_MAJOR_XKB_VERSION, XKB_X11_MIN_MINOR_XKB_VERSION,
                                XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr, nullptr, nullptr);
    const int device = xkb_x11_get_core_keyboard_device_id(server.get());
    const Owned<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context.get(), server.get(), device, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    return {xkb_x11_state_new_from_device(keymap.get(), server.get(), device), xkb_state_unref};
}

QString labelOf(xkb_keysym_t symbol) {
    std::array<char, 64> buffer{};
    xkb_keysym_get_name(symbol, buffer.data(), buffer.size());
    QString name = QString::fromLatin1(buffer.data());
    const QChar character(char16_t(xkb_keysym_to_utf32(xkb_keysym_to_upper(symbol))));
    if (character.isPrint() && !character.isSpace())
        return QString(name.startsWith("KP_") ? "Num " : "") + character;
    name.remove("dead_").replace("KP_", "Num ").replace("Prior", "Page Up").replace("Next", "Page Down");
    name.replace('_', ' ');
    return name.left(1).toUpper() + name.mid(1);
}

} // namespace

void KeyLayout::refresh() {
    const Owned<xkb_state> state = currentState();
    if (!state)
        return;
    xkb_keymap* keymap = xkb_state_get_keymap(state.get());
    m_labels.clear();
    for (xkb_keycode_t code = xkb_keymap_min_keycode(keymap); code <= xkb_keymap_max_keycode(keymap);
         ++code) {
        const xkb_keysym_t* symbols = nullptr;
        const xkb_layout_index_t layout = xkb_state_key_get_layout(state.get(), code);
        if (xkb_keymap_key_get_syms_by_level(keymap, code, layout, 0, &symbols) > 0)
            m_labels[int(code)] = labelOf(*symbols);
    }
}
#else
void KeyLayout::refresh() {}
#endif

QString KeyLayout::label(int code) const {
    return m_labels.contains(code) ? m_labels.at(code) : key::usLabel(code);
}

bool KeyLayout::learn(int code, const QString& typed) {
    const QChar character = typed.size() == 1 ? typed.front().toUpper() : QChar();
    if (!character.isPrint() || character.isSpace() || label(code) == character)
        return false;
    refresh();
    m_labels[code] = character;
    return true;
}

} // namespace golem
