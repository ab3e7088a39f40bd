#include "app/studio/ManualWindow.h"

#include "app/common/style/Colours.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace golem {
namespace {

constexpr QSize usualSize(900, 820);
constexpr int widestPicture = 780; // Pixels.

class Page : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource || resource.isNull())
            return resource;
        const QImage picture = QImage::fromData(resource.toByteArray());
        return picture.scaledToWidth(std::min(picture.width(), widestPicture), Qt::SmoothTransformation);
    }

    /// Qt sets Markdown solid, and gives each table cell a double border.
    void spaceOut() {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            const bool code = format.hasProperty(QTextFormat::BlockCodeFence);
            if (QTextTable* table = cursor.currentTable()) {
                QTextTableFormat grid = table->format();
                grid.setBorderCollapse(true);
                grid.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                grid.setBorderBrush(colours::line);
                grid.setCellPadding(5);
                grid.setTopMargin(8);
                grid.setBottomMargin(8);
                if (grid != table->format())
                    table->setFormat(grid);
            } else if (!code) {
                format.setTopMargin(format.headingLevel() > 1 ? 24 : 9);
                format.setBottomMargin(9);
                cursor.setBlockFormat(format);
            }
        }
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget& parent) : QDialog(&parent) {
    setWindowTitle(tr("Manual"));
    auto* page = new Page;
    page->document()->setDocumentMargin(24);
    connect(page, &Page::sourceChanged, page, &Page::spaceOut);
    page->setSource(QUrl("qrc:/manual/README.md"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* back = buttons->addButton(tr("Back"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    connect(back, &QPushButton::clicked, page, &QTextBrowser::backward);
    connect(page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(page);
    layout->addWidget(buttons);
    resize(usualSize.boundedTo(screen()->availableSize() * 0.9));
}

} // namespace golem
