#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;

namespace golem {

class Document;

/// The right end of the menu bar: what is open, whether it is saved, and the commonest actions.
class DocumentBadge : public QWidget {
public:
    DocumentBadge(const Document& document, const QList<QAction*>& actions);

    /// Shows a word such as "Saved" for a moment.
    void announce(const QString& word);

private:
    void refresh();

    const Document& m_document;
    QLabel* m_name;
    QLabel* m_state;
    QTimer m_announcing;
};

} // namespace golem
