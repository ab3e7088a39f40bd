#pragma once

#include "game/preset/Preset.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace golem {

class Document;
class FieldEditor;

/// One field: its label, editor and reset, with a note beneath. Its object name is the field's path.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    FieldRow(Document& document, Slot slot, QWidget* parent);

    const Slot& slot() const { return m_slot; }
    void refresh();
    /// Takes it out of use at once, and deletes it when its own events have returned.
    void retire();

signals:
    /// The pointer came over this field, or left it (an empty path).
    void pointedAt(const std::string& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void reset();

    Document& m_document;
    Slot m_slot;
    std::string m_path;
    FieldEditor* m_editor;
    QToolButton* m_reset;
    QLabel* m_note;
    QString m_refusal; ///< Stands until the next key or edit in the field.
    Value m_value;
    QColor m_mark;
    bool m_selected = false;
};

} // namespace golem
