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
                          {key::Space, unbound, unbound}}});
    return Bindings({{{pad::Up, unbound, unbound},
                      {pad::Left, unbound, unbound},
                      {pad::Down, unbound, unbound},
                      {pad::Right, unbound, unbound},
                      {pad::B, pad::LeftShoulder, pad::LeftTrigger},
                      {pad::X, pad::RightShoulder, pad::RightTrigger},
                      {pad::A, unbound, unbound}}});
}

std::optional<Bindings> Bindings::from(const Table& table, Hardware hardware) {
    const auto bindable = hardware == Hardware::Keyboard ? key::bindable : pad::bindable;
    std::set<int> used;
    for (const Codes& codes : table)
        for (const int code : codes)
            if (code != unbound && !(bindable(code) && used.insert(code).second))
                return {};
    const Bindings bindings(table);
    return bindings.coversEveryAction() ? std::optional(bindings) : std::nullopt;
}

int Bindings::firstOf(Action action) const {
    for (const int code : of(action))
        if (code != unbound)
            return code;
    return unbound;
}

std::optional<Action> Bindings::actionOf(int code) const {
    for (const Action action : allActions)
        if (code != unbound && std::ranges::count(of(action), code) > 0)
            return action;
    return {};
}

bool Bindings::bind(Action action, int slot, int code) {
    Bindings changed = *this;
    if (code != unbound)
        for (Codes& codes : changed.m_table)
            std::ranges::replace(codes, code, of(action).at(slot));
    changed.m_table.at(std::size_t(action)).at(slot) = code;
    if (!changed.coversEveryAction())
        return false;
    *this = changed;
    return true;
}

bool Bindings::coversEveryAction() const {
    return std::ranges::none_of(allActions, [this](Action action) { return firstOf(action) == unbound; });
}

} // namespace golem
