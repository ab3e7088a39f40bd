#include "app/play/input/KeyCodes.h"

#include <QMap>
#include <QStringList>

#include <array>
#include <map>

namespace golem::key {
namespace {

/// A PC scan code. Qt marks the extended ones with 0x100 or with 0xE000, depending on its version.
int fromWindows(std::uint32_t scanCode) {
    constexpr std::uint32_t pause = 0x45;
    constexpr std::uint32_t lastInOrder = 0x58;
    static const QMap<std::uint32_t, int> extended{
        {0x1C, 104}, {0x1D, 105}, {0x35, 106}, {0x37, 107}, {0x38, 108}, {0x45, 77},  {0x47, 110},
        {0x48, 111}, {0x49, 112}, {0x4B, 113}, {0x4D, 114}, {0x4F, 115}, {0x50, 116}, {0x51, 117},
        {0x52, 118}, {0x53, 119}, {0x5B, 133}, {0x5C, 134}, {0x5D, 135}};
    if (scanCode > 0xFF)
        return extended.value(scanCode & 0xFF);
    if (scanCode == pause)
        return 127;
    return scanCode > 0 && scanCode <= lastInOrder ? int(scanCode) + 8 : 0;
}

/// macOS gives no scan code, but its virtual keys go by position.
int fromMac(std::uint32_t virtualKey) {
    // clang-format off
    constexpr std::array<std::uint8_t, 128> codes{
        38,  39,  40,  41,  43,  42,  52,  53,  54,  55,  94,  56,  24,  25,  26,  27,
        29,  28,  10,  11,  12,  13,  15,  14,  21,  18,  16,  20,  17,  19,  35,  32,
        30,  34,  31,  33,  36,  46,  44,  48,  45,  47,  51,  59,  61,  57,  58,  60,
        23,  65,  49,  22,  0,   9,   134, 133, 50,  66,  64,  37,  62,  108, 105, 0,
        0,   91,  0,   63,  0,   86,  0,   77,  0,   0,   0,   106, 104, 0,   82,  0,
        0,   125, 90,  87,  88,  89,  83,  84,  85,  79,  0,   80,  81,  0,   0,   0,
        71,  72,  73,  69,  74,  75,  0,   95,  0,   0,   0,   0,   0,   76,  135, 96,
        0,   0,   118, 110, 112, 119, 70,  115, 68,  117, 67,  113, 114, 116, 111, 0};
    // clang-format on
    return virtualKey < codes.size() ? codes[virtualKey] : 0;
}

} // namespace

int fromNative(std::uint32_t scanCode, std::uint32_t virtualKey, System system) {
    if (system == System::Windows)
        return fromWindows(scanCode);
    return system == System::Mac ? fromMac(virtualKey) : int(scanCode);
}

QString usLabel(int code) {
    // Runs of keys with consecutive codes, by the first one's code.
    static const std::map<int, QString> runs{
        {10, "1|2|3|4|5|6|7|8|9|0|-|=|BackSpace|Tab|Q|W|E|R|T|Y|U|I|O|P|[|]"},
        {38, "A|S|D|F|G|H|J|K|L|;|'|`|Shift L|\\|Z|X|C|V|B|N|M|,|.|/|Shift R|Num *"},
        {65, "Space|Caps Lock"},
        {79, "Num 7|Num 8|Num 9|Num -|Num 4|Num 5|Num 6|Num +|Num 1|Num 2|Num 3|Num 0|Num ."},
        {110, "Home|Up|Page Up|Left|Right|End|Down|Page Down|Insert|Delete"}};
    for (const auto& [first, labels] : runs)
        if (QString label = labels.split('|').value(code - first); !label.isEmpty())
            return label;
    return QString("Key %1").arg(code);
}

} // namespace golem::key
