#pragma once

#include "app/studio/exports/ExportedText.h"

#include <QFutureWatcher>
#include <QImage>
#include <QStackedWidget>

class QLabel;
class QPlainTextEdit;
class QScrollArea;

namespace golem {

/// An export as its text, or as a picture. Both are made in the background.
class ExportPreview : public QStackedWidget {
    Q_OBJECT

public:
    ExportPreview();

    void prepare(const ExportFormat& format, const Preset& preset);
    /// Empty until it is ready.
    const std::string& text() const { return m_exported.text; }

    bool refused() const { return !m_exported.refusal.empty(); }

signals:
    void readyChanged(bool ready);

private:
    class Sheet;

    struct Prepared {
        Exported exported;
        QImage picture; ///< Null unless it is an SVG.
    };

    void showPrepared();

    QLabel* m_note;
    QPlainTextEdit* m_text;
    Sheet* m_sheet;
    QScrollArea* m_scroller;
    Exported m_exported;
    QFutureWatcher<Prepared> m_preparing;
};

} // namespace golem
