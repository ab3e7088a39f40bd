#pragma once

#include "game/preset/Preset.h"

#include <QHash>
#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace golem {

class AddSection;
class Document;
class SearchBar;
class Section;

/// The scrolling list of sections, made from the preset's active slots and the search.
class FieldList : public QScrollArea {
    Q_OBJECT

public:
    FieldList(Document& document, SearchBar& search);

    void refresh();
    /// Unfolds and scrolls to a field, dropping a search that hides it.
    void reveal(const std::string& path);
    void focusFirstField();

signals:
    void pointedAt(const std::string& path);

protected:
    QSize minimumSizeHint() const override { return {310, 60}; }

private:
    Section* makeSection(const QString& title);
    /// In the order in which they are listed.
    std::vector<Slot> slotsToList();
    QHash<QString, bool>& folding();
    /// Whatever can take the focus, from top to bottom.
    QList<QWidget*> controls() const;

    Document& m_document;
    SearchBar& m_search;
    QVBoxLayout* m_column;
    QLabel* m_nothingFound;
    AddSection* m_additions;
    /// Those that have been used or asked for since the preset was loaded, so that no row goes from under the
    /// pointer.
    std::set<std::string_view> m_topics;
    QHash<QString, Section*> m_sections;
    // Whether the user left a section open, by its title. A search has folds of its own.
    QHash<QString, bool> m_open;
    QHash<QString, bool> m_openInSearch;
};

} // namespace golem
