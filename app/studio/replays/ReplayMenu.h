#pragma once

#include <QMenu>

namespace golem {

class Document;
class FightRunner;

/// Opens and saves replays, and lists the recent fights.
class ReplayMenu : public QMenu {
    Q_OBJECT

public:
    ReplayMenu(Document& document, FightRunner& runner, QWidget* parent = nullptr);

    /// Reviews the file from its start. Its last preset becomes the document's as one undo step, so no edit
    /// is lost. False if the user was shown an error, and then nothing has changed.
    bool open(const QString& path);
    bool save(const QString& path);

signals:
    /// A line for the status bar.
    void notice(const QString& message);

private:
    void listRecentFights();
    void chooseFile(bool saving);
    void warn(const QString& title, const QString& text);

    Document& m_document;
    FightRunner& m_runner;
    QList<QAction*> m_recent;
};

} // namespace golem
