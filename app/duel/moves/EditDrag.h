#pragma once

#include "game/duel/players/Change.h"

#include <QPointF>
#include <QString>

#include <functional>

namespace golem {

class Document;

/// A drag that edits fields. It is one undo step, and Esc puts the values back.
class EditDrag {
public:
    /// Gives the values for the pointer this far from where it was pressed, in pixels.
    using Edit = std::function<playtest::Changes(QPointF moved)>;

    explicit EditDrag(Document& document) : m_document(document) {}

    /// Selects `path`. With problems in the preset, the views show an older one, so nothing is dragged.
    void begin(const std::string& path, QPointF at, Edit edit);
    void moveTo(QPointF at);
    void end();
    void cancel();
    bool active() const { return bool(m_edit); }
    /// The dragged field and its value, such as "Live at 0.5 s".
    QString caption() const;

private:
    void apply(const playtest::Changes& changes);

    Document& m_document;
    std::string m_path;
    QPointF m_from;
    Edit m_edit;
    std::map<std::string, Value> m_before;
};

} // namespace golem
