#include "app/studio/inspector/FieldRow.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/common/style/ElidedLabel.h"
#include "app/common/style/Widgets.h"
#include "app/studio/inspector/FieldEditor.h"
#include "app/studio/inspector/Notes.h"
#include "app/studio/inspector/Scale.h"

#include <QFocusEvent>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

#include <utility>

namespace golem {
namespace {

constexpr int lineHeight = 25;

const char* toneName(Note::Tone tone) {
    return tone == Note::Tone::Problem ? "problem" : tone == Note::Tone::Caution ? "caution" : "muted";
}

QString valueText(const Value& value, const Scale& scale) {
    if (const auto* on = std::get_if<bool>(&value))
        return *on ? QObject::tr("on") : QObject::tr("off");
    if (const auto* text = std::get_if<std::string>(&value))
        return toQString(*text);
    if (const auto* names = std::get_if<Names>(&value)) {
        QStringList list;
        for (const std::string& name : *names)
            list << toQString(name);
        return list.isEmpty() ? QObject::tr("none") : list.join(", ");
    }
    return std::holds_alternative<double>(value) ? scale.text(value) + ' ' + scale.unit() : scale.text(value);
}

} // namespace

FieldRow::FieldRow(Document& document, Slot slot, QWidget* parent)
    : QWidget(parent), m_document(document), m_slot(std::move(slot)), m_path(m_slot.path()),
      m_editor(FieldEditor::create(document, m_slot)), m_reset(iconButton(Icon::Reset, tr("Reset"))),
      m_note(paragraph("muted")) {
    setObjectName(toQString(m_path));
    auto* label = new ElidedLabel(toQString(m_slot.field->label));
    label->setFixedSize(m_slot.field->type == FieldType::Pattern ? 56 : 104, lineHeight);
    m_reset->setObjectName("reset");
    m_reset->setFixedHeight(lineHeight);
    m_reset->setIcon(icon(Icon::Reset, colours::changed));
    m_note->setObjectName("note");
    m_note->setProperty("small", true);
    m_note->setContentsMargins(0, 0, 0, 3);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 2, 2, 2);
    grid->setHorizontalSpacing(2);
    grid->setVerticalSpacing(0);
    grid->addWidget(label, 0, 0, Qt::AlignTop);
    grid->addWidget(m_editor, 0, 1);
    grid->addWidget(m_reset, 0, 2, Qt::AlignTop);
    grid->addWidget(m_note, 1, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    QSizePolicy keepsItsPlace = m_reset->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsItsPlace);

    installEventFilter(this);
    for (QWidget* child : findChildren<QWidget*>())
        child->installEventFilter(this);
    connect(m_reset, &QToolButton::clicked, this, &FieldRow::reset);
    connect(m_editor, &FieldEditor::answered, this, [this](const QString& refusal) {
        m_refusal = refusal;
        refresh();
    });
}

void FieldRow::refresh() {
    const Value* value = m_document.preset().find(m_path);
    if (!value)
        return;
    if (std::exchange(m_value, *value) != *value)
        m_refusal.clear();
    m_editor->showValue(m_value);

    const std::optional<Value> original = m_document.resetValue(m_slot);
    m_reset->setVisible(original.has_value());
    if (original)
        m_reset->setToolTip(
            toolTipText(tr("Reset to %1").arg(valueText(*original, Scale(*m_slot.field, m_document)))));

    const Note note = m_refusal.isEmpty() ? noteOn(m_document, m_slot) : Note{m_refusal, Note::Tone::Problem};
    m_note->setText(note.text);
    m_note->setVisible(!note.text.isEmpty());
    setTone(*m_note, toneName(note.tone));

    const QColor mark = m_document.problemAt(m_path) ? colours::problem
                        : original                   ? colours::changed
                                                     : QColor();
    const bool selected = m_document.selection() == m_path;
    if (mark != m_mark || selected != m_selected)
        update();
    m_mark = mark;
    m_selected = selected;
}

void FieldRow::retire() {
    m_editor->retire();
    for (QWidget* child : findChildren<QWidget*>())
        child->removeEventFilter(this);
    setObjectName({});
    hide();
    deleteLater();
}

bool FieldRow::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool tabbedTo =
        type == QEvent::FocusIn && (static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason ||
                                    static_cast<QFocusEvent*>(event)->reason() == Qt::BacktabFocusReason);
    if (type == QEvent::KeyPress && qobject_cast<QLineEdit*>(watched) &&
        !std::exchange(m_refusal, {}).isEmpty())
        refresh();
    if (type == QEvent::MouseButtonPress || tabbedTo)
        m_document.select(m_path);
    else if (watched == this && (type == QEvent::Enter || type == QEvent::Leave))
        emit pointedAt(type == QEvent::Enter ? m_path : std::string());
    return false;
}

void FieldRow::keyPressEvent(QKeyEvent* event) {
    // An Enter that was refused keeps the keys here, for another try.
    auto* box = qobject_cast<QLineEdit*>(focusWidget());
    event->setAccepted(box && !m_refusal.isEmpty());
    if (event->isAccepted())
        box->selectAll();
}

void FieldRow::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_selected) {
        QColor tint = colours::accent;
        tint.setAlpha(26);
        painter.fillRect(rect(), tint);
        painter.fillRect(0, 0, 2, height(), colours::accent);
    }
    if (m_mark.isValid()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_mark);
        painter.drawEllipse(QPointF(9, 2 + lineHeight / 2.0), 2.5, 2.5);
    }
}

void FieldRow::reset() {
    if (const std::optional<Value> original = m_document.resetValue(m_slot)) {
        Preset preset = m_document.preset();
        preset.set(m_path, *original);
        m_document.replace(preset, tr("Reset %1").arg(fieldTitle(preset, m_path)));
    }
}

} // namespace golem
