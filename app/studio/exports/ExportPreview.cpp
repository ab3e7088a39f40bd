#include "app/studio/exports/ExportPreview.h"

#include "app/common/background/Background.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Widgets.h"

#include <QFontDatabase>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSvgRenderer>

namespace golem {
namespace {

/// Its logical size is half the drawing's: smaller than that, its words cannot be read.
QImage pictureOf(const std::string& svg) {
    QSvgRenderer renderer(QByteArray::fromStdString(svg));
    QImage picture(renderer.defaultSize(), QImage::Format_RGB32);
    {
        QPainter painter(&picture);
        renderer.render(&painter);
    }
    picture.setDevicePixelRatio(2);
    return picture;
}

} // namespace

class ExportPreview::Sheet : public QWidget {
public:
    void setPicture(const QImage& picture) {
        m_picture = picture;
        setMinimumSize(picture.deviceIndependentSize().toSize());
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::white);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRect({}, m_picture.size().scaled(size(), Qt::KeepAspectRatio)), m_picture);
    }

private:
    QImage m_picture;
};

ExportPreview::ExportPreview()
    : m_note(paragraph("muted")), m_text(new QPlainTextEdit), m_sheet(new Sheet),
      m_scroller(new QScrollArea) {
    m_note->setAlignment(Qt::AlignCenter);
    m_text->setAccessibleName(tr("Preview"));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setTabStopDistance(4 * m_text->fontMetrics().horizontalAdvance(' '));
    m_scroller->setWidget(m_sheet);
    m_scroller->setWidgetResizable(true);
    addWidget(m_note);
    addWidget(m_text);
    addWidget(m_scroller);
    connect(&m_preparing, &QFutureWatcherBase::resultReadyAt, this, &ExportPreview::showPrepared);
}

void ExportPreview::prepare(const ExportFormat& format, const Preset& preset) {
    m_exported = {};
    m_note->setText(tr("Working out the export…"));
    setCurrentWidget(m_note);
    emit readyChanged(false);
    m_preparing.cancel();
    m_preparing.setFuture(inBackground([format, preset] {
        Prepared prepared{.exported = {format, preset}};
        if (format.name == "svg" && prepared.exported.refusal.empty())
            prepared.picture = pictureOf(prepared.exported.text);
        return prepared;
    }));
}

void ExportPreview::showPrepared() {
    const Prepared prepared = m_preparing.result();
    m_exported = prepared.exported;
    if (refused()) {
        m_note->setText(sentence(m_exported.refusal));
    } else if (prepared.picture.isNull()) {
        m_text->setPlainText(toQString(m_exported.text));
        setCurrentWidget(m_text);
    } else {
        m_sheet->setPicture(prepared.picture);
        setCurrentWidget(m_scroller);
    }
    emit readyChanged(!refused());
}

} // namespace golem
