#include "app/common/settings/Bindings.h"

#include "app/common/settings/Codes.h"

#include <algorithm>
#include <set>

namespace golem {

Bindings Bindings::standard(Hardware hardware) {
    if (hardware == Hardware::Keyboard)
        return Bindings({{{key::W, key::Up, unbound},
                          {key::A, key::Left, unbound},
                          {key::S, key::Down, unbound},
                          {key::D, key::Right, unbound},
                          {key::Q, unbound, unbound},
                          {key::E, key::X, key::J},
                          {key::Space, unbound, unbound},
                          {key::F, key::LeftShift, unbound},
                          {key::R, key::H, unbound}}},
                        hardware);
    return Bindings({{{pad::Up, unbound, unbound},
                      {pad::Left, unbound, unbound},
                      {pad::Down, unbound, unbound},
                      {pad::Right, unbound, unbound},
                      {pad::B, pad::LeftShoulder, pad::LeftTrigger},
                      {pad::X, pad::RightShoulder, pad::RightTrigger},
                      {pad::A, unbound, unbound},
                      {pad::LeftShoulder, pad::LeftTrigger, unbound},
                      {pad::Y, unbound, unbound}}},
                    hardware);
}

std::optional<Bindings> Bindings::from(Table table, Hardware hardware, const std::vector<Action>& absent) {
    const auto bindable = hardware == Hardware::Keyboard ? key::bindable : pad::bindable;
    for (const Action action : absent)
        table.at(std::size_t(action)).fill(unbound);
    Bindings bindings(table, hardware);
    for (const Action action : absent)
        bindings.giveFreeCodes(action);
    std::multiset<int> used;
    for (const Codes& codes : bindings.m_table)
        used.insert(codes.begin(), codes.end());
    for (const int code : used)
        if (code != unbound && (!bindable(code) || used.count(code) > (bindings.isLent(code) ? 2 : 1)))
            return {};
    return bindings.coversEveryAction() ? std::optional(bindings) : std::nullopt;
}

int Bindings::firstOf(Action action) const {
    for (const int code : of(action))
        if (code != unbound && (action != Action::Dodge || !isLent(code)))
            return code;
    return unbound;
}

std::optional<Action> Bindings::actionOf(int code, bool withGuard) const {
    if (withGuard && isLent(code))
        return Action::Guard;
    for (const Action action : allActions)
        if (code != unbound && std::ranges::count(of(action), code) > 0)
            return action;
    return {};
}

bool Bindings::bind(Action action, int slot, int code) {
    Bindings changed = *this;
    const int old = of(action).at(slot);
    // The player's choice ends the loan of either code. Unless the guard is being rebound, it is the guard
    // that gives way.
    const Action givesWay = action == Action::Guard ? Action::Dodge : Action::Guard;
    Codes& yielded = changed.m_table.at(std::size_t(givesWay));
    if (isLent(code))
        std::ranges::replace(yielded, code, unbound);
    const bool oldStays = isLent(old) && old != code;
    if (code != unbound)
        for (Codes& codes : changed.m_table)
            std::ranges::replace(codes, code, oldStays ? unbound : old);
    changed.m_table.at(std::size_t(action)).at(slot) = code;
    // Nor can a dodge lend the only buttons that it has.
    for (int& held : changed.m_table.at(std::size_t(Action::Guard)))
        if (std::ranges::count(changed.of(Action::Dodge), held) > 0 && !changed.isLent(held))
            held = unbound;
    if (action != Action::Guard && changed.firstOf(Action::Guard) == unbound)
        changed.giveFreeCodes(Action::Guard);
    if (action != Action::Heal && changed.firstOf(Action::Heal) == unbound)
        changed.giveFreeCodes(Action::Heal);
    if (!changed.coversEveryAction())
        return false;
    *this = changed;
    return true;
}

bool Bindings::isLent(int code) const {
    const auto isShared = [this](int each) {
        return std::ranges::count(of(Action::Dodge), each) > 0 &&
               std::ranges::count(of(Action::Guard), each) > 0;
    };
    const auto isKept = [&](int each) { return each != unbound && !isShared(each); };
    return m_hardware == Hardware::Pad && (code == pad::LeftShoulder || code == pad::LeftTrigger) &&
           isShared(code) && std::ranges::any_of(of(Action::Dodge), isKept);
}

void Bindings::giveFreeCodes(Action action) {
    const Bindings usual = standard(m_hardware);
    // A dodge that the player has rebound keeps all of its buttons.
    const bool borrows = action == Action::Guard && m_hardware == Hardware::Pad &&
                         of(Action::Dodge) == usual.of(Action::Dodge);
    Codes& codes = m_table.at(std::size_t(action));
    auto next = codes.begin();
    for (const int code : usual.of(action))
        if (code != unbound && (borrows || !actionOf(code)))
            *next++ = code;
    const bool keyboard = m_hardware == Hardware::Keyboard;
    for (int code = keyboard ? key::Q : pad::A;
         next == codes.begin() && code <= (keyboard ? key::Up : pad::RightTrigger); ++code) {
        constexpr std::array enterAndModifiers{36, 37, 64, 66};
        const bool usable = keyboard ? std::ranges::count(enterAndModifiers, code) == 0 : pad::bindable(code);
        const bool anothersOwn =
            usual.actionOf(code, true) > Action::Jump && usual.actionOf(code, true) != action;
        if (usable && !actionOf(code) && !anothersOwn)
            *next++ = code;
    }
}

bool Bindings::coversEveryAction() const {
    return std::ranges::none_of(allActions, [this](Action action) { return firstOf(action) == unbound; });
}

} // namespace golem
