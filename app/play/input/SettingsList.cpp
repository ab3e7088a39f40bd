#include "app/play/input/SettingsList.h"

#include "app/common/settings/Settings.h"
#include "app/play/input/Controls.h"

#include <algorithm>
#include <cmath>

namespace golem {
namespace {

constexpr int pageCount = 3;

int wrapped(int value, int count) {
    return (value + count) % count;
}

QString nameOf(Action action) {
    static const QStringList names{"Move forward", "Move left",        "Move back",
                                   "Move right",   "Dodge / dissolve", "Counter / attack",
                                   "Jump",         "Guard (hold)",     "Heal"};
    return names.at(int(action));
}

} // namespace

SettingsList::SettingsList(Settings& settings, Controls& controls)
    : m_settings(settings), m_controls(controls) {
    const auto refresh = [this] { emit dataChanged(index(0), index(rowCount() - 1)); };
    connect(&settings, &Settings::changed, this, refresh);
    connect(&controls, &Controls::labelsChanged, this, refresh);
    connect(&controls, &Controls::captured, this, &SettingsList::capture);
    connect(&controls, &Controls::captureCancelled, this, [this] { say({}); });
}

int SettingsList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant SettingsList::data(const QModelIndex& index, int role) const {
    const Row& row = m_rows.at(index.row());
    if (const auto* setting = std::get_if<Setting>(&row); setting != nullptr && role != CellsRole)
        return settingData(*setting, role);
    const auto* action = std::get_if<Action>(&row);
    switch (role) {
    case LabelRole:
        return action != nullptr ? nameOf(*action) : tr("Reset to defaults");
    case KindRole:
        return int(action != nullptr ? Binding : Command);
    case CellsRole:
        return action != nullptr ? cellsOf(*action) : QStringList();
    case ShareRole:
        return 0.0;
    default:
        return QString();
    }
}

QHash<int, QByteArray> SettingsList::roleNames() const {
    return {{LabelRole, "label"},
            {KindRole, "kind"},
            {ValueRole, "value"},
            {ShareRole, "share"},
            {CellsRole, "cells"}};
}

void SettingsList::setPage(int page) {
    beginResetModel();
    m_page = wrapped(page, pageCount);
    m_rows = rowsOn(m_page);
    m_row = std::min(m_row, 0);
    m_slot = 0;
    endResetModel();
    say({});
}

QString SettingsList::help() const {
    if (!m_remark.isEmpty() || m_row < 0)
        return m_remark;
    if (const auto* setting = std::get_if<Setting>(&m_rows.at(m_row)))
        return infoOf(*setting).help;
    if (!onBinding())
        return tr("Puts back the original bindings of this page.");
    if (std::get<Action>(m_rows.at(m_row)) >= Action::Guard)
        return hardware() == Hardware::Pad
                   ? tr("Only some fights have it. In those, a button that Guard shares with Dodge guards.")
                   : tr("Only some fights have it.");
    return hardware() == Hardware::Pad ? tr("The left stick always moves, and Start always pauses.")
                                       : tr("Keys go by their position, whatever the layout.");
}

void SettingsList::select(int row, int slot) {
    m_row = row;
    m_slot = slot;
    say({});
}

void SettingsList::take(MenuInput::Step step) {
    const int direction =
        step == MenuInput::Up || step == MenuInput::Left || step == MenuInput::PreviousPage ? -1 : 1;
    if (step == MenuInput::Up || step == MenuInput::Down)
        select(wrapped(m_row + 1 + direction, rowCount() + 1) - 1, m_slot);
    else if (step == MenuInput::Left || step == MenuInput::Right)
        adjust(direction);
    else if (step == MenuInput::PreviousPage || step == MenuInput::NextPage)
        setPage(m_page + direction);
    else if (step == MenuInput::Accept)
        activate();
    else if (step == MenuInput::Erase && onBinding())
        bind(Bindings::unbound);
}

void SettingsList::slide(double share) {
    const SettingInfo& info = infoOf(std::get<Setting>(m_rows.at(m_row)));
    const int steps = int(std::lround(share * (info.maximum - info.minimum) / info.step));
    m_settings.set(info.id, info.minimum + steps * info.step);
}

std::vector<SettingsList::Row> SettingsList::rowsOn(int page) {
    std::vector<Row> rows;
    if (page == GeneralPage) {
        for (const SettingInfo& info : settingTable())
            if (info.id != Setting::Rumble)
                rows.emplace_back(info.id);
        return rows;
    }
    rows.assign(allActions.begin(), allActions.end());
    if (page == PadPage)
        rows.emplace_back(Setting::Rumble);
    rows.emplace_back(Reset());
    return rows;
}

QVariant SettingsList::settingData(Setting setting, int role) const {
    const SettingInfo& info = infoOf(setting);
    const int value = m_settings.value(setting);
    switch (role) {
    case LabelRole:
        return info.label;
    case KindRole:
        return int(info.names.isEmpty() ? Slider : Choice);
    case ShareRole:
        return double(value - info.minimum) / (info.maximum - info.minimum);
    default:
        return QString(info.text(value) + (info.names.isEmpty() ? "%" : ""));
    }
}

QStringList SettingsList::cellsOf(Action action) const {
    QStringList cells;
    for (const int code : m_settings.bindings(hardware()).of(action))
        cells << m_controls.label(hardware(), code);
    return cells;
}

void SettingsList::adjust(int direction) {
    if (m_row < 0) {
        setPage(m_page + direction);
    } else if (const auto* setting = std::get_if<Setting>(&m_rows.at(m_row))) {
        const SettingInfo& info = infoOf(*setting);
        const int value = m_settings.value(*setting) + direction * info.step;
        m_settings.set(*setting, info.names.isEmpty() ? value : wrapped(value, info.maximum + 1));
    } else if (onBinding()) {
        select(m_row, wrapped(m_slot + direction, Bindings::slotCount));
    }
}

void SettingsList::activate() {
    if (m_row < 0) {
        select(0, 0);
    } else if (onBinding()) {
        say(hardware() == Hardware::Pad ? tr("Press a button on the gamepad. Start or Esc cancels.")
                                        : tr("Press a key or a mouse button. Esc cancels."),
            true);
    } else if (const auto* setting = std::get_if<Setting>(&m_rows.at(m_row))) {
        if (!infoOf(*setting).names.isEmpty())
            adjust(1);
    } else {
        m_settings.setBindings(hardware(), Bindings::standard(hardware()));
        say(tr("The original bindings are back."));
    }
}

void SettingsList::capture(Hardware from, int code) {
    if (from != hardware())
        say({});
    else if (code == Bindings::unbound)
        say(tr("That one is kept for menus and shortcuts. Press another."), true);
    else
        bind(code);
}

void SettingsList::bind(int code) {
    const Action action = std::get<Action>(m_rows.at(m_row));
    Bindings bindings = m_settings.bindings(hardware());
    const Action other = bindings.actionOf(code).value_or(action);
    if (!bindings.bind(action, m_slot, code)) {
        say(tr("Not changed: “%1” would be left with nothing.").arg(nameOf(other)));
        return;
    }
    m_settings.setBindings(hardware(), bindings);
    const QString kept = m_controls.label(hardware(), bindings.firstOf(other));
    say(other == action ? QString() : tr("That was in use. “%1” is now %2.").arg(nameOf(other), kept));
}

void SettingsList::say(const QString& remark, bool capturing) {
    m_remark = remark;
    m_capturing = capturing;
    emit cursorMoved();
}

} // namespace golem
