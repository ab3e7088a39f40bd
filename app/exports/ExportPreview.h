#pragma once

#include <QStackedWidget>

class QPlainTextEdit;
class QScrollArea;

namespace golem {

/// An export as its text, or as a picture.
class ExportPreview : public QStackedWidget {
public:
    ExportPreview();

    void showText(const std::string& text);
    void showPicture(const std::string& svg);

private:
    class Sheet;

    QPlainTextEdit* m_text;
    Sheet* m_sheet;
    QScrollArea* m_scroller;
};

} // namespace golem
