#pragma once

#include "app/duel/fairness/Question.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <optional>

class QComboBox;
class QLabel;
class QProgressBar;
class QSpinBox;
class QStackedWidget;
class QTabBar;

namespace golem {

class Document;
class FightRunner;
class HitLogKeeper;
class Page;
class Testers;
class TunePage;

/// The Fairness dock. It keeps its pages' answers up to date in the background, while it can be seen.
class FairnessPanel : public QWidget {
    Q_OBJECT

public:
    enum Tab : std::uint8_t { PlaytestTab, FindingsTab, SweepTab, TuneTab, PeopleTab };

    FairnessPanel(Document& document, FightRunner& runner, HitLogKeeper& hitLog, Testers& testers,
                  QWidget* parent = nullptr);

    const Worker& worker() const { return m_worker; }
    /// Brings its dock to the front, at that tab.
    void reveal(Tab tab);

signals:
    /// The game should have the keyboard again.
    void finished();
    /// The document's selection was set to a field that the user wants to see.
    void fieldChosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPage(const QString& title, Page* page);
    void arrange();
    bool inSight() const;
    void askAgain();
    void steer();
    std::optional<Task> mostUrgentTask();
    void showStatus();
    void watch(const Question& question, playtest::Example example);
    void play(const FightLog& log, Tick from);

    Document& m_document;
    FightRunner& m_runner;
    QTabBar* m_tabs;
    QComboBox* m_player;
    QSpinBox* m_attempts;
    QStackedWidget* m_stack;
    QLabel* m_status;
    QProgressBar* m_progress;
    TunePage* m_tune;
    QList<Page*> m_pages; ///< By Tab.

    Asked m_question; ///< Null from an edit until the panel is next in sight.
    QString m_failure;
    Task m_running;
    Asked m_runningFor;
    QElapsedTimer m_runningSince;
    QTimer m_pulse;
    bool m_dormant = true;
    Worker m_worker;
};

} // namespace golem
