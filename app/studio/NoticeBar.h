#pragma once

#include <QToolBar>

class QLabel;

namespace golem {

class DiskWatch;

/// A strip under the menus for what the user should know about the file, but need not answer at once.
class NoticeBar : public QToolBar {
public:
    NoticeBar(DiskWatch& disk, QWidget& parent);

    /// It shows only while it is allowed and has something to say.
    void setAllowed(bool allowed);

private:
    void refresh();

    DiskWatch& m_disk;
    QLabel* m_text;
    QWidget* m_reload;

    bool m_allowed = false;
};

} // namespace golem
