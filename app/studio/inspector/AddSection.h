#pragma once

#include <QWidget>

#include <set>

namespace golem {

class Document;
class SectionHeader;

/// The folded "Add…" at the end of the inspector, with a button for each thing that the preset does without.
class AddSection : public QWidget {
    Q_OBJECT

public:
    AddSection(Document& document, QWidget* parent);

    /// False if it has nothing to offer beyond these topics.
    bool refresh(const std::set<std::string_view>& topicsShown);

signals:
    void toggled();

private:
    void add(const QString& title);

    Document& m_document;
    SectionHeader* m_header;
    QWidget* m_buttons;
    QStringList m_titles; ///< Of the buttons.
    bool m_open = false;
};

} // namespace golem
