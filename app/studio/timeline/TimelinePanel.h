#pragma once

#include "app/studio/timeline/TimelinePages.h"

#include <QWidget>

class QBoxLayout;
class QStackedWidget;
class QTabBar;
class QToolBar;

namespace golem {

class Document;
class FightRunner;
class RuleSet;
class TransportBar;

/// The open rule set's own views and the Fight view, under one header, which holds the transport.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Document& document, FightRunner& runner, QWidget* parent = nullptr);

    /// For a menu. They carry their shortcuts.
    QList<QAction*> transportActions() const;
    /// By the name on its tab.
    void showView(const QString& name);
    void showFight();

    QSize sizeHint() const override { return {1000, 230}; }

signals:
    /// The game should have the keyboard.
    void playRequested();

private:
    struct Shown : TimelinePages::Page {
        const RuleSet* owner = nullptr;
    };

    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void addPage(const TimelinePages::Page& page, const RuleSet* owner);
    void followRuleSet(bool showFirstPage);
    bool isOffered(const Shown& page) const;
    void offerWantedPages();
    void showCurrentPage();
    void arrangeHeader();
    QToolBar* makeTools();

    Document& m_document;
    FightRunner& m_runner;
    QList<Shown> m_pages;                             ///< In the order of their tabs.
    QHash<const RuleSet*, TimelinePages*> m_ownPages; ///< Null for a rule set that has none.
    QList<QAction*> m_zooms;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    TransportBar* m_transport;
    QToolBar* m_tools;
    QBoxLayout* m_header = nullptr;
};

} // namespace golem
