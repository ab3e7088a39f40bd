#include "app/studio/inspector/FieldList.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Widgets.h"
#include "app/studio/RuleSetTools.h"
#include "app/studio/inspector/AddSection.h"
#include "app/studio/inspector/FieldEditor.h"
#include "app/studio/inspector/FieldRow.h"
#include "app/studio/inspector/SearchBar.h"
#include "app/studio/inspector/Section.h"
#include "app/studio/inspector/SectionMenu.h"

#include <QCoreApplication>
#include <QLabel>
#include <QScrollBar>
#include <QVBoxLayout>

#include <QTimer>
#include <algorithm>
#include <utility>

namespace golem {
namespace {

/// Past this many rows, a search's further sections start folded: it is rows that take time to make.
constexpr std::size_t mostRowsInSearch = 40;

bool sameSection(const Slot& one, const Slot& other) {
    return one.field->group == other.field->group && one.field->section == other.field->section &&
           one.entry.path == other.entry.path;
}

using SlotsByOwner = std::map<std::string, std::vector<Slot>>;

/// The schema's order, but with the lists inside an entry right after it.
void appendInOrder(std::vector<Slot>& ordered, const SlotsByOwner& slotsByOwner, const std::string& owner) {
    const auto found = slotsByOwner.find(owner);
    if (found == slotsByOwner.end())
        return;
    const std::vector<Slot>& members = found->second;
    for (auto slot = members.begin(); slot != members.end(); ++slot) {
        ordered.push_back(*slot);
        if (!slot->entry.path.empty() &&
            (slot + 1 == members.end() || (slot + 1)->entry.path != slot->entry.path))
            appendInOrder(ordered, slotsByOwner, slot->entry.path);
    }
}

/// For a field in a list inside a named entry, such as an attack's hit: the first field of that entry.
std::optional<Slot> namedOwnerOf(const Preset& preset, const Slot& slot) {
    const Collection* owner = slot.field->collection ? slot.field->collection->parent : nullptr;
    if (!owner || owner->keys != Collection::Keys::Named)
        return {};
    return preset.slotAt(slot.ownerPath() + '.' + std::string(owner->requiredField));
}

/// Takes the run of slots that share a section with `first` off the front of `rest`.
std::vector<Slot> takeSection(std::span<const Slot>& rest, const Slot& first) {
    const auto end =
        std::ranges::find_if(rest, [&first](const Slot& slot) { return !sameSection(slot, first); });
    std::vector<Slot> run(rest.begin(), end);
    rest = rest.subspan(run.size());
    return run;
}

/// Of lists inside lists, only the first has entries that do.
bool startsOpen(const Preset& preset, const Slot& first) {
    const Collection* collection = first.field->collection;
    if (!collection)
        return toolsOf(preset).unfoldsSection(preset, *first.field);
    return first.entry.index < collection->openAtFirst &&
           (!collection->parent || first.entry.indices[0] == 0);
}

} // namespace

FieldList::FieldList(Document& document, SearchBar& search)
    : m_document(document), m_search(search), m_nothingFound(paragraph("muted")) {
    auto* content = new QWidget;
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_nothingFound->setText(tr("No field matches."));
    m_nothingFound->setAlignment(Qt::AlignCenter);
    m_nothingFound->setMargin(24);
    m_additions = new AddSection(document, content);
    m_column->addWidget(m_additions);
    m_column->addWidget(m_nothingFound);
    m_column->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or every slider would shift as it came and went.
    verticalScrollBar()->setSingleStep(28);

    connect(&document, &Document::ruleSetChanged, this, [this] { m_open.clear(); });
    connect(&document, &Document::loaded, this, [this] {
        m_topics.clear();
        if (isVisible())
            refresh();
    });
    connect(m_additions, &AddSection::toggled, this, [this] {
        refresh();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QTimer::singleShot(0, this, [this] { ensureWidgetVisible(m_additions, 0, 0); });
    });
    connect(&search, &SearchBar::filterChanged, this, [this] {
        m_openInSearch.clear();
        refresh();
        verticalScrollBar()->setValue(0);
    });
}

void FieldList::refresh() {
    const std::vector<Slot> active = slotsToList();
    const std::vector<Slot> matching = m_search.matches(active);
    std::span<const Slot> activeLeft = active;
    std::span<const Slot> matchingLeft = matching;
    QHash<QString, Section*> unused = std::exchange(m_sections, {});
    bool grown = false;
    for (int place = 0; !activeLeft.empty(); ++place) {
        const Slot& first = activeLeft.front();
        const QString title = groupTitle(first);
        Section* section = unused.contains(title) ? unused.take(title) : makeSection(title);
        m_sections[title] = section;
        if (m_column->itemAt(place)->widget() != section) {
            m_column->removeWidget(section);
            m_column->insertWidget(place, section);
            grown = true;
        }
        const bool usually = m_search.filtering() ? matching.size() - matchingLeft.size() < mostRowsInSearch
                                                  : startsOpen(m_document.preset(), first);
        const std::vector<Slot> listed = takeSection(matchingLeft, first);
        grown |= section->showSlots(takeSection(activeLeft, first), listed, folding().value(title, usually));
        section->setVisible(!listed.empty());
    }
    for (Section* section : std::as_const(unused)) {
        section->showSlots({}, {}, false);
        section->setObjectName({});
        section->hide();
        m_column->removeWidget(section);
        section->deleteLater();
    }
    m_additions->setVisible(m_additions->refresh(m_topics) && !m_search.filtering());
    m_nothingFound->setVisible(matching.empty());
    // Tab follows the order of making, and rows are made as they are needed.
    const QList<QWidget*> order = grown ? controls() : QList<QWidget*>();
    for (qsizetype place = 1; place < order.size(); ++place)
        setTabOrder(order[place - 1], order[place]);
}

void FieldList::reveal(const std::string& path) {
    const std::optional<Slot> slot = m_document.preset().slotAt(path);
    if (!slot || !m_document.preset().applies(*slot))
        return refresh();
    const auto isIt = [&path](const Slot& other) { return other.path() == path; };
    if (std::ranges::none_of(m_search.matches(m_document.preset().editableSlots()), isIt))
        m_search.clear();
    folding()[groupTitle(*slot)] = true;
    if (const std::optional<Slot> owner = namedOwnerOf(m_document.preset(), *slot))
        folding()[groupTitle(*owner)] = true;
    m_topics.insert(slot->field->topic);
    refresh();
    // New rows have no place until each layout, from the inside out, has heard of them.
    for (int depth = 0; depth < 4; ++depth)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    // One that is being clicked must not move from under the pointer.
    if (FieldRow* row = m_sections[groupTitle(*slot)]->row(path); row && !row->underMouse()) {
        const QRect place(row->mapTo(viewport(), QPoint()), row->size());
        if (place.top() < 0 || place.bottom() > viewport()->height())
            verticalScrollBar()->setValue(row->mapTo(widget(), QPoint()).y() - viewport()->height() / 3);
    }
}

void FieldList::focusFirstField() {
    for (QWidget* control : controls())
        if (control->isVisible() &&
            (qobject_cast<FieldEditor*>(control) || qobject_cast<FieldEditor*>(control->parent())))
            return control->setFocus(Qt::TabFocusReason);
}

Section* FieldList::makeSection(const QString& title) {
    auto* section = new Section(m_document, title, widget());
    connect(section, &Section::pointedAt, this, &FieldList::pointedAt);
    connect(section, &Section::toggled, this, [this, section, title] {
        folding()[title] = !section->isOpen();
        refresh();
    });
    connect(section, &Section::menuRequested, this, [this](const std::vector<Slot>& members, QPoint at) {
        (new SectionMenu(m_document, members, this))->popup(at);
    });
    return section;
}

/// A search finds every field. Without one, unused topics are left out, and so are the lists of a folded
/// attack.
std::vector<Slot> FieldList::slotsToList() {
    const Preset& preset = m_document.preset();
    m_topics.merge(preset.topicsInUse());
    SlotsByOwner slotsByOwner;
    for (Slot& slot : preset.editableSlots())
        if (m_search.filtering() || m_topics.contains(slot.field->topic))
            slotsByOwner[slot.field->collection && slot.field->collection->parent ? slot.ownerPath() : ""]
                .push_back(std::move(slot));
    std::erase_if(slotsByOwner, [&](const auto& members) {
        const std::optional<Slot> owner = namedOwnerOf(preset, members.second.front());
        return owner && !m_search.filtering() &&
               !folding().value(groupTitle(*owner), startsOpen(preset, *owner));
    });
    std::vector<Slot> ordered;
    appendInOrder(ordered, slotsByOwner, "");
    return ordered;
}

QHash<QString, bool>& FieldList::folding() {
    return m_search.filtering() ? m_openInSearch : m_open;
}

QList<QWidget*> FieldList::controls() const {
    QList<QWidget*> all;
    for (int place = 0; place < m_sections.size(); ++place)
        for (QWidget* part : static_cast<Section*>(m_column->itemAt(place)->widget())->parts())
            all << part << part->findChildren<QWidget*>();
    all << m_additions->findChildren<QWidget*>();
    all.removeIf([this](const QWidget* part) {
        return part->focusPolicy() == Qt::NoFocus || part->window() != window();
    });
    return all;
}

} // namespace golem
