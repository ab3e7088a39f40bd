#pragma once

#include "game/preset/Preset.h"

#include <QWidget>

class QVBoxLayout;

namespace golem {

class Document;
class FieldRow;
class SectionHeader;

/// A group of fields under a header. Rows exist only while it is open, which keeps a large preset quick.
class Section : public QWidget {
    Q_OBJECT

public:
    Section(Document& document, const QString& title, QWidget* parent);

    /// `listed` are those of `members` that pass the search. True if rows were added.
    bool showSlots(std::vector<Slot> members, const std::vector<Slot>& listed, bool open);
    bool isOpen() const { return m_open; }
    /// Null unless that field is showing.
    FieldRow* row(const std::string& path) const;
    /// The header, then the rows in order.
    QList<QWidget*> parts() const;

signals:
    void toggled();
    void menuRequested(const std::vector<golem::Slot>& members, QPoint at);
    void pointedAt(const std::string& path);

private:
    void summarise();

    Document& m_document;
    SectionHeader* m_header;
    QVBoxLayout* m_column;
    std::vector<Slot> m_members;
    std::map<std::string, FieldRow*> m_rows;
    bool m_open = false;
};

} // namespace golem
