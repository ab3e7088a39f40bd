#include "app/studio/inspector/Section.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Widgets.h"
#include "app/studio/RuleSetTools.h"
#include "app/studio/inspector/FieldRow.h"
#include "app/studio/inspector/SectionHeader.h"

#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace golem {
namespace {

/// A level's or an enemy's name, or the attack that a choice names.
QString captionOf(const Preset& preset, const Slot& first) {
    const auto* name = std::get_if<std::string>(preset.find(first.path()));
    return name && (first.field->path.ends_with("*.name") || first.field->type == FieldType::Reference)
               ? toQString(*name).simplified()
               : QString();
}

} // namespace

Section::Section(Document& document, const QString& title, QWidget* parent)
    : QWidget(parent), m_document(document), m_header(new SectionHeader(title)),
      m_column(new QVBoxLayout(this)) {
    setObjectName(title);
    QToolButton* more = iconButton(Icon::More, tr("Section menu"));
    more->setObjectName("more");
    auto* bar = new QHBoxLayout(m_header);
    bar->setContentsMargins(0, 4, 2, 0);
    bar->addWidget(more, 0, Qt::AlignRight | Qt::AlignTop);
    m_header->setObjectName("header");
    m_header->setContextMenuPolicy(Qt::CustomContextMenu);
    m_column->setSpacing(0);
    m_column->addWidget(m_header);

    connect(m_header, &SectionHeader::clicked, this, &Section::toggled);
    connect(m_header, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { emit menuRequested(m_members, m_header->mapToGlobal(at)); });
    connect(more, &QToolButton::clicked, this,
            [this, more] { emit menuRequested(m_members, more->mapToGlobal(more->rect().bottomLeft())); });
}

bool Section::showSlots(std::vector<Slot> members, const std::vector<Slot>& listed, bool open) {
    m_members = std::move(members);
    m_open = open && !listed.empty();
    summarise();

    std::map<std::string, FieldRow*> unused = std::exchange(m_rows, {});
    std::vector<std::size_t> added;
    for (std::size_t place = 0; m_open && place < listed.size(); ++place) {
        const auto kept = unused.find(listed[place].path());
        // A row knows its entry by its place in the list, and both rule sets have a "hero.health".
        if (kept != unused.end() && kept->second->slot().entry.indices == listed[place].entry.indices &&
            kept->second->slot().field == listed[place].field)
            m_rows.insert(unused.extract(kept));
        else
            added.push_back(place);
    }
    for (const auto& [path, row] : unused) {
        m_column->removeWidget(row);
        row->retire();
    }
    for (const std::size_t place : added) {
        auto* row = new FieldRow(m_document, listed[place], this);
        connect(row, &FieldRow::pointedAt, this, &Section::pointedAt);
        m_column->insertWidget(1 + int(place), row);
        m_rows[listed[place].path()] = row;
    }
    for (const auto& [path, row] : m_rows) {
        row->refresh();
        row->show();
    }
    return !added.empty();
}

FieldRow* Section::row(const std::string& path) const {
    const auto found = m_rows.find(path);
    return found == m_rows.end() ? nullptr : found->second;
}

QList<QWidget*> Section::parts() const {
    QList<QWidget*> all;
    for (int place = 0; place < m_column->count(); ++place)
        all << m_column->itemAt(place)->widget();
    return all;
}

void Section::summarise() {
    SectionHeader::Summary summary{.open = m_open};
    if (!m_members.empty()) {
        summary.bands = toolsOf(m_document.preset()).bandsOf(m_document, m_members);
        summary.caption = captionOf(m_document.preset(), m_members.front());
    }
    for (const Slot& slot : m_members) {
        summary.changed += m_document.resetValue(slot) ? 1 : 0;
        summary.problem =
            summary.problem || (!m_document.problems().empty() && m_document.problemAt(slot.path()));
    }
    m_header->showSummary(summary);
    if (const QMargins margins(0, 0, 0, m_open ? 6 : 0); margins != m_column->contentsMargins())
        m_column->setContentsMargins(margins);
}

} // namespace golem
