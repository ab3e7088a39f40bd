#include "app/duel/moves/EditDrag.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/studio/inspector/Scale.h"

namespace golem {

void EditDrag::begin(const std::string& path, QPointF at, Edit edit) {
    m_document.select(path);
    if (!m_document.problems().empty())
        return;
    m_path = path;
    m_from = at;
    m_edit = std::move(edit);
    m_before.clear();
    m_document.beginDrag();
}

void EditDrag::moveTo(QPointF at) {
    constexpr double slack = 3; // Pixels that a click may slip without being a drag.
    if (active() && (!m_before.empty() || (at - m_from).manhattanLength() >= slack))
        apply(m_edit(at - m_from));
}

void EditDrag::end() {
    if (std::exchange(m_edit, {}))
        m_document.endDrag();
}

void EditDrag::cancel() {
    playtest::Changes back;
    for (const auto& [path, value] : m_before)
        back.push_back({path, value});
    if (active())
        apply(back);
    end();
}

QString EditDrag::caption() const {
    const std::optional<Slot> slot = m_document.preset().slotAt(m_path);
    const Value* value = m_document.preset().find(m_path);
    if (!slot || !value)
        return {};
    const Scale scale(*slot->field, m_document);
    return (toQString(slot->field->label) + ' ' + scale.text(*value) + ' ' +
            (*value == Value() ? QString() : scale.unit()))
        .trimmed();
}

void EditDrag::apply(const playtest::Changes& changes) {
    Preset edited = m_document.preset();
    for (auto [path, value] : changes) {
        const std::optional<Slot> slot = edited.slotAt(path);
        // An undo or a reload in the middle of a drag can take its field away.
        if (!slot || !edited.find(path) || !m_document.dragging())
            return end();
        if (auto* number = std::get_if<double>(&value))
            *number = std::clamp(*number, slot->field->minimum, slot->field->maximum) + 0.0;
        m_before.try_emplace(path, edited.at(path));
        edited.set(path, value);
    }
    // A drag stops where it would make a problem, such as too many hazards at once.
    if (problemsIn(edited).empty())
        m_document.replace(edited, QObject::tr("Change %1").arg(fieldTitle(edited, m_path)));
}

} // namespace golem
