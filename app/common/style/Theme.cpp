#include "app/common/style/Theme.h"

#include "app/common/style/Colours.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>
#include <QProxyStyle>

namespace golem {
namespace {

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_MenuBar_AltKeyNavigation:
        case SH_UnderlineShortcut:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

QPalette darkPalette() {
    using namespace colours;
    QPalette palette(text, raised, line, well, line, text, text, well, panel);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, well);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::ToolTipText, text);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, faint);
    return palette;
}

QString styleSheet() {
    using namespace colours;
    QFile file(":/style/studio.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::pair<const char*, QColor> names[] = {
        {"@good", invulnerable}, {"@well", well},       {"@panel", panel},    {"@raised", raised},
        {"@line", line},         {"@text", text},       {"@muted", muted},    {"@faint", faint},
        {"@accent", accent},     {"@changed", changed}, {"@problem", problem}};
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void applyTheme() {
    QFont font("Inter");
    font.setPixelSize(12);
    QApplication::setStyle(new Style);
    QApplication::setFont(font);
    QApplication::setPalette(darkPalette());
    QApplication::setWindowIcon(QIcon(":/style/images/golem-breaker.svg"));
    qApp->setStyleSheet(styleSheet());
}

} // namespace golem
