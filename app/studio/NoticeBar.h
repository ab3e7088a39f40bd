#pragma once

#include <QToolBar>

class QLabel;

namespace golem {

class PresetFiles;

/// A strip under the menus for what the user should know about the file, but need not answer at once.
class NoticeBar : public QToolBar {
public:
    NoticeBar(PresetFiles& files, QWidget& parent);

    /// It shows only while it is allowed and has something to say.
    void setAllowed(bool allowed);

private:
    void refresh();

    PresetFiles& m_files;
    QLabel* m_text;
    QWidget* m_reload;
    QString m_recoveryFailure;
    bool m_allowed = false;
};

} // namespace golem
