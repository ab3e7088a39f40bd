#pragma once

#include "game/preset/Preset.h"

#include <QWidget>

namespace golem {

class Document;

/// The controls that edit one slot. There is a kind for each type of field.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    static FieldEditor* create(Document& document, const Slot& slot);

    virtual void showValue(const Value& value) = 0;
    /// Its slot is gone: whatever it still reports, such as typing cut short, is dropped.
    void retire() { m_retired = true; }

signals:
    /// Why what was just entered was not taken; empty if it was.
    void answered(const QString& refusal);

protected:
    FieldEditor(Document& document, Slot slot);

    Document& document() const { return m_document; }
    const Slot& slot() const { return m_slot; }
    const Field& field() const { return *m_slot.field; }
    void add(QWidget* control, int stretch = 0);
    void commit(const Value& value);

private:
    Document& m_document;
    Slot m_slot;
    bool m_retired = false;
};

} // namespace golem
