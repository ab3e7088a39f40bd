#include "app/studio/inspector/SearchBar.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/common/style/Widgets.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace golem {

SearchBar::SearchBar(Document& document)
    : m_document(document), m_box(new QLineEdit),
      m_changedOnly(iconButton(Icon::Filter, tr("Show only changed fields"))) {
    m_box->setObjectName("search");
    m_box->setPlaceholderText(tr("Search fields"));
    m_box->setAccessibleName(m_box->placeholderText());
    m_box->setMaxLength(int(longestName));
    m_box->setAcceptDrops(false);
    m_box->addAction(icon(Icon::Search, colours::faint), QLineEdit::LeadingPosition);
    QAction* erase = m_box->addAction(icon(Icon::Close, colours::muted), QLineEdit::TrailingPosition);
    erase->setToolTip(tr("Clear the search"));
    erase->setVisible(false);
    m_changedOnly->setObjectName("changedOnly");
    m_changedOnly->setCheckable(true);
    setFocusProxy(m_box);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 8, 7);
    row->setSpacing(5);
    row->addWidget(m_box, 1);
    row->addWidget(m_changedOnly);
    row->addWidget(timeUnitButtons());

    connect(erase, &QAction::triggered, m_box, &QLineEdit::clear);
    connect(m_changedOnly, &QToolButton::toggled, this, &SearchBar::filterChanged);
    connect(m_box, &QLineEdit::textChanged, this, [this, erase](const QString& text) {
        erase->setVisible(!text.isEmpty());
        emit filterChanged();
    });
}

bool SearchBar::filtering() const {
    return m_changedOnly->isChecked() || !m_box->text().trimmed().isEmpty();
}

std::vector<Slot> SearchBar::matches(const std::vector<Slot>& candidates) const {
    if (!filtering())
        return candidates;
    const QStringList words = m_box->text().simplified().split(' ');
    const auto holdsAll = [&words](const QString& text) {
        return std::ranges::all_of(
            words, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<Slot> byName;
    std::vector<Slot> byHelp;
    for (const Slot& slot : candidates) {
        // The selected field stays, or a slider would vanish as it passed its saved value.
        if (m_changedOnly->isChecked() && !m_document.resetValue(slot) &&
            m_document.saved().slotAt(slot.path()) &&
            !(m_document.dragging() && slot.path() == m_document.selection()))
            continue;
        const QString name =
            toQString(slot.field->label) + ' ' + groupTitle(slot) + ' ' + toQString(slot.path());
        if (holdsAll(name))
            byName.push_back(slot);
        else if (byName.empty() && holdsAll(name + ' ' + toQString(slot.field->help)))
            byHelp.push_back(slot);
    }
    return byName.empty() ? byHelp : byName;
}

void SearchBar::clear() {
    m_box->clear();
    m_changedOnly->setChecked(false);
}

void SearchBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        m_box->clear();
    event->ignore();
}

QWidget* SearchBar::timeUnitButtons() {
    auto* frame = new QFrame;
    frame->setObjectName("timeUnits");
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(1, 1, 1, 1);
    row->setSpacing(0);
    for (const TimeUnit unit : {TimeUnit::Seconds, TimeUnit::Frames}) {
        auto* button = new QToolButton;
        button->setText(unit == TimeUnit::Seconds ? tr("Seconds") : tr("Frames"));
        button->setObjectName(unit == TimeUnit::Seconds ? "seconds" : "frames");
        button->setToolTip(unit == TimeUnit::Seconds
                               ? tr("Show times in seconds")
                               : tr("Show times in frames, at the preset's frame rate"));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(m_document.timeUnit() == unit);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, unit] { m_document.setTimeUnit(unit); });
        connect(&m_document, &Document::timeUnitChanged, button,
                [this, button, unit] { button->setChecked(m_document.timeUnit() == unit); });
    }
    return frame;
}

} // namespace golem
