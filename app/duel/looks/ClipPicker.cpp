#include "app/duel/looks/ClipPicker.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/common/style/Widgets.h"
#include "app/duel/looks/ClipScrubber.h"
#include "app/duel/looks/DocumentLook.h"
#include "app/duel/looks/LookEdits.h"
#include "app/play/frames/Rendering.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QQmlEngine>
#include <QQuickView>
#include <QShortcut>
#include <QToolButton>
#include <QTreeWidget>

#include <cmath>
#include <numeric>

namespace golem {
namespace {

constexpr double restBetweenLoops = 0.4; // Seconds, after an attack.

} // namespace

ClipPicker& ClipPicker::open(Document& document, QWidget& parent, const std::string& path) {
    auto* picker = parent.findChild<ClipPicker*>();
    if (!picker || picker->isHidden()) // A hidden one is about to be deleted.
        picker = new ClipPicker(document, parent);
    picker->m_path = path;
    picker->show();
    picker->refresh();
    picker->activateWindow();
    picker->m_clips->setFocus();
    return *picker;
}

ClipPicker::ClipPicker(Document& document, QWidget& parent)
    : QDialog(&parent), m_document(document), m_look(DocumentLook::of(document)), m_uses(new QTreeWidget),
      m_filter(new QLineEdit), m_clips(new QListWidget), m_scrubber(new ClipScrubber),
      m_play(iconButton(Icon::Pause, tr("Play or pause"))),
      m_takeTimings(new QPushButton(tr("Take Timings From Clip"))) {
    setWindowTitle(tr("Clips"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_uses->setHeaderLabels({tr("For"), tr("Clip")});
    m_uses->setRootIsDecorated(false);
    m_uses->setTextElideMode(Qt::ElideMiddle);
    m_uses->header()->resizeSection(0, 90);
    m_uses->setAccessibleName(tr("Roles and attacks"));
    m_filter->setPlaceholderText(tr("Find a clip"));
    m_filter->setClearButtonEnabled(true);
    m_clips->setAccessibleName(tr("The model's clips"));
    m_clips->setTextElideMode(Qt::ElideMiddle);
    m_clips->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_takeTimings->setToolTip(tr("Sets the windup, strike and recovery so that the clip plays at its own "
                                 "speed. This changes the fight."));
    m_takeTimings->setAutoDefault(false);
    auto* done = new QPushButton(tr("Close"));
    done->setAutoDefault(false);
    connect(done, &QPushButton::clicked, this, &QDialog::close);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_uses, 0, 0, 4, 1);
    grid->addWidget(m_filter, 0, 1);
    grid->addWidget(m_clips, 1, 1, 3, 1);
    grid->addWidget(m_view = makePreview(), 0, 2, 2, 3);
    grid->addWidget(m_play, 2, 2, Qt::AlignTop);
    grid->addWidget(m_scrubber, 2, 3, 1, 2);
    grid->addWidget(m_takeTimings, 3, 2, 1, 2, Qt::AlignLeft);
    grid->addWidget(done, 3, 4);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(3, 1);
    m_uses->setFixedWidth(270);
    m_filter->setFixedWidth(220);
    m_clips->setFixedWidth(220);
    resize(980, 500);
    connectParts();
    m_clock.start();
}

ClipPicker::~ClipPicker() {
    delete m_view; // Before the preview that it shows.
}

QWidget* ClipPicker::makePreview() {
    auto* view = new QQuickView;
    prepareForScene(*view);
    view->setFlag(Qt::WindowDoesNotAcceptFocus);
    view->setColor(colours::raised);
    view->setResizeMode(QQuickView::SizeRootObjectToView);
    view->engine()->addImportPath("qrc:/qt/qml");
    view->setInitialProperties({{"preview", QVariant::fromValue(&m_preview)}});
    view->setSource(QUrl("qrc:/qt/qml/Golem/Ui/scene/ClipView.qml"));
    QWidget* container = createWindowContainer(view);
    container->setFocusPolicy(Qt::NoFocus);
    container->setMinimumSize(320, 240);
    return container;
}

void ClipPicker::connectParts() {
    // Queued: an edit made from one of the lists must not empty that list under it.
    connect(&m_document, &Document::changed, this, &ClipPicker::refresh, Qt::QueuedConnection);
    connect(&m_look, &BossLook::modelRead, this, &ClipPicker::refresh, Qt::QueuedConnection);
    connect(m_filter, &QLineEdit::textChanged, this, &ClipPicker::listClips);
    connect(m_uses, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* use) {
        m_path = use ? use->data(0, Qt::UserRole).toString().toStdString() : m_path;
        m_heldAt.reset();
        m_clock.restart();
        refresh();
    });
    // Not its current row: a list with none takes its first on getting the focus, which is nobody's choice.
    connect(m_clips, &QListWidget::itemSelectionChanged, this, [this] {
        chooseClip(m_clips->selectedItems().isEmpty() ? -1 : m_clips->row(m_clips->selectedItems().front()));
    });
    connect(m_takeTimings, &QPushButton::clicked, this, &ClipPicker::takeTimings);
    connect(m_play, &QToolButton::clicked, this, [this] {
        m_heldAt = m_heldAt ? std::nullopt : std::optional(m_shownAt);
        m_clock.restart();
        refresh();
    });
    connect(m_scrubber, &ClipScrubber::scrubbed, this, &ClipPicker::holdAt);
    connect(m_scrubber, &ClipScrubber::grabbed, &m_document, &Document::beginDrag);
    connect(m_scrubber, &ClipScrubber::released, &m_document, &Document::endDrag);
    connect(m_scrubber, &ClipScrubber::markMoved, this, [this](const AttackClip& played) {
        if (const auto name = attack(); name && m_look.skeleton() && played.clip == clipFor(m_path))
            m_document.replace(
                withAttackClip(m_document.preset(), *name, m_look.skeleton()->character(), played),
                tr("Move a Clip's Mark"));
    });
    new QShortcut(QKeySequence::Undo, this, &m_document.undoStack(), &QUndoStack::undo);
    new QShortcut(QKeySequence::Redo, this, &m_document.undoStack(), &QUndoStack::redo);
    m_frames.callOnTimeout(this, [this] {
        if (!m_heldAt)
            advance();
    });
    connect(this, &QDialog::finished, &m_document, &Document::endDrag); // A mark may still be held.
    m_frames.start(1000 / 30);
}

void ClipPicker::refresh() {
    if (!m_look.skeleton())
        return void(close());
    if (!m_document.playable().slotAt(m_path))
        m_path = rolePaths.front();
    listUses();
    listClips();
    const int clip = clipFor(m_path);
    std::optional<AttackClip> played;
    QStringList rates;
    if (const auto name = attack(); name && clip >= 0) {
        played = m_look.plan().of(*name);
        m_phases = phaseLengths(m_document.playable(), *name);
        for (std::size_t part = 0; part < m_phases.size(); ++part)
            rates << playbackRate(*played, part, m_phases[part]);
    }
    m_scrubber->showClip(clip < 0 ? 0 : m_look.skeleton()->character().clips[clip].seconds, played, rates);
    m_play->setIcon(icon(m_heldAt ? Icon::Play : Icon::Pause));
    // While edits are on hold, what is shown is not what would be edited.
    const bool editable = m_document.problems().empty();
    m_takeTimings->setEnabled(editable && played);
    m_clips->setEnabled(editable);
    m_scrubber->setEnabled(editable);
    advance();
}

void ClipPicker::listUses() {
    const QSignalBlocker quiet(m_uses);
    const Preset& preset = m_document.playable();
    std::vector<std::pair<std::string, QString>> uses;
    for (const std::string& name : preset.keys("attacks"))
        uses.emplace_back(attackPath(name, "clip"), toQString(name));
    for (const char* path : rolePaths)
        uses.emplace_back(path, toQString(preset.schema().field(path)->label).section(' ', 0, 0));
    while (m_uses->topLevelItemCount() > std::ssize(uses))
        delete m_uses->topLevelItem(0);
    for (int row = 0; row < std::ssize(uses); ++row) {
        const auto& [path, label] = uses[row];
        QTreeWidgetItem* item =
            row < m_uses->topLevelItemCount() ? m_uses->topLevelItem(row) : new QTreeWidgetItem(m_uses);
        const int clip = clipFor(path);
        item->setData(0, Qt::UserRole, toQString(path));
        item->setText(0, label);
        item->setText(1, clip < 0 ? tr("None") : toQString(m_look.skeleton()->character().clips[clip].name));
        item->setForeground(1, clip < 0 ? colours::faint : colours::muted);
        if (path == m_path)
            m_uses->setCurrentItem(item);
    }
}

void ClipPicker::listClips() {
    if (!m_look.skeleton())
        return;
    const QSignalBlocker quiet(m_clips);
    const std::vector<Character::Clip>& clips = m_look.skeleton()->character().clips;
    while (m_clips->count() > std::ssize(clips))
        delete m_clips->item(0);
    for (int row = 0; row < std::ssize(clips); ++row) {
        QListWidgetItem* item = row < m_clips->count() ? m_clips->item(row) : new QListWidgetItem(m_clips);
        item->setText(toQString(clips[row].name));
        item->setHidden(!item->text().contains(m_filter->text().trimmed(), Qt::CaseInsensitive));
    }
    m_clips->setCurrentRow(clipFor(m_path));
}

void ClipPicker::chooseClip(int clip) {
    if (clip < 0 || !m_look.skeleton() || clip == clipFor(m_path))
        return;
    const art::Skeleton& skeleton = *m_look.skeleton();
    m_heldAt.reset();
    m_clock.restart();
    const std::optional<std::string> name = attack();
    if (!name)
        return m_document.set(m_path, skeleton.character().clips[clip].name);
    const duel::Pose pose = std::ranges::find(m_look.looks().attacks, *name, &Looks::Attack::name)->pose;
    m_document.replace(withAttackClip(m_document.preset(), *name, skeleton.character(),
                                      AttackClip::guessed(skeleton, clip, pose)),
                       tr("Change %1").arg(fieldTitle(m_document.preset(), m_path)));
}

void ClipPicker::takeTimings() {
    if (const auto name = attack(); name && clipFor(m_path) >= 0)
        m_document.replace(withTimingsFromClip(m_document.preset(), *name, m_look.plan().of(*name)),
                           tr("Take Timings From Clip"));
}

/// An attack's clip plays as it will in the fight, and any other at its own speed.
void ClipPicker::advance() {
    if (!m_look.skeleton())
        return;
    const int clip = clipFor(m_path);
    const double elapsed = double(m_clock.elapsed()) / 1000;
    if (m_heldAt || clip < 0) {
        m_shownAt = m_heldAt.value_or(0);
    } else if (const auto name = attack()) {
        double left = std::fmod(elapsed, std::accumulate(m_phases.begin(), m_phases.end(), restBetweenLoops));
        for (std::size_t part = 0; part < m_phases.size() && left >= 0; left -= m_phases[part++])
            m_shownAt =
                m_look.plan().of(*name).secondsAt(part, left < m_phases[part] ? left / m_phases[part] : 1);
    } else {
        m_shownAt = std::fmod(elapsed, std::max(m_look.skeleton()->character().clips[clip].seconds, 0.01));
    }
    m_scrubber->showPlayhead(m_shownAt);
    m_preview.show(
        m_look,
        {.clip = clip, .seconds = m_shownAt, .staysPut = m_path != rolePaths[std::size_t(Role::Death)]});
}

void ClipPicker::holdAt(double seconds) {
    m_heldAt = seconds;
    m_play->setIcon(icon(Icon::Play));
    advance();
}

std::optional<std::string> ClipPicker::attack() const {
    const std::optional<Slot> slot = m_document.playable().slotAt(m_path);
    return slot && slot->field->collection ? std::optional(slot->entry.key) : std::nullopt;
}

int ClipPicker::clipFor(const std::string& path) const {
    const std::optional<Slot> slot = m_document.playable().slotAt(path);
    return slot ? m_look.plan().clipFor(*slot) : -1;
}

} // namespace golem
