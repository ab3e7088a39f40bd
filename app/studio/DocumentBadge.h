#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;

namespace golem {

class Document;

/// The rest of the menu bar: news, what is open, whether it is saved, and the commonest actions.
class DocumentBadge : public QWidget {
public:
    DocumentBadge(const Document& document, const QList<QAction*>& actions, QWidget& parent);

    void announce(const QString& news);

private:
    void refresh();

    const Document& m_document;
    QLabel* m_news;
    QLabel* m_name;
    QLabel* m_state;
    QTimer m_announcing;
};

} // namespace golem
