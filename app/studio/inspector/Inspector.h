#pragma once

#include <QWidget>

#include <string>

class QPushButton;

namespace golem {

class Document;
class FieldList;
class HelpPanel;
class SearchBar;

/// Edits every field of the document's preset. It is made from the field table, and does nothing while
/// hidden.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

    void focusSearch();
    /// Enters whatever has been typed in a field.
    void finishTyping();

signals:
    /// Enter or Esc was pressed in it.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showSelection();
    void showHelp();

    Document& m_document;
    SearchBar* m_search;
    QPushButton* m_problems;
    FieldList* m_list;
    HelpPanel* m_help;
    std::string m_pointedAt;
};

} // namespace golem
