#pragma once

#include "tests/app/main/Player.h"

#include <QTimer>

class QDockWidget;

namespace golem::test {

/// A player with the studio open.
class Designer : public Player {
public:
    explicit Designer(const QString& arguments = {});

    /// Clears what the studio keeps between runs.
    static void forgetEverything();

    Document& document() { return window().document(); }
    Studio& studio() { return *m_studio; }
    QDockWidget& dock(const QString& key);

    /// Brings that field into view, and gives its control of this class.
    QWidget* control(const std::string& path, const char* className);
    /// With the real mouse and keys. `last` is an xdotool key name.
    void type(const std::string& path, const QString& text, const QString& last = "Return");
    static void pointAt(const QWidget* widget, QPoint at = {});

    /// The menu item with this text; null if there is none.
    QAction* action(const QString& text);

    /// For the next dialogs, in order: a button's text, or a path for a file dialog.
    void willAnswer(const QStringList& answers) { m_answers = answers; }
    /// The texts of the message boxes answered so far.
    const QStringList& messages() const { return m_messages; }

private:
    void answerDialog();

    Studio* m_studio;
    QTimer m_watching;
    QStringList m_answers;
    QStringList m_messages;
};

} // namespace golem::test
