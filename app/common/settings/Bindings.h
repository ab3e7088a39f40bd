#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace golem {

enum class Action : std::uint8_t { Forward, Left, Back, Right, Dodge, Counter, Jump };
constexpr std::array allActions{Action::Forward, Action::Left,    Action::Back, Action::Right,
                                Action::Dodge,   Action::Counter, Action::Jump};

enum class Hardware : std::uint8_t { Keyboard, Pad };

/// Which of one device's keys or buttons (see Codes.h) do what. None does two things, and every action
/// has at least one.
class Bindings {
public:
    static constexpr int unbound = -1;
    static constexpr int slotCount = 3;
    using Codes = std::array<int, slotCount>;
    using Table = std::array<Codes, allActions.size()>;

    static Bindings standard(Hardware hardware);
    /// Nothing, if the table breaks the rules above or holds a code that cannot be bound.
    static std::optional<Bindings> from(const Table& table, Hardware hardware);

    const Codes& of(Action action) const { return m_table.at(std::size_t(action)); }
    int firstOf(Action action) const;
    std::optional<Action> actionOf(int code) const;

    /// `code` may be `unbound`. If it is in use, the two slots swap.
    /// False, with nothing changed, if an action would be left with no code.
    bool bind(Action action, int slot, int code);

    bool operator==(const Bindings&) const = default;

private:
    explicit Bindings(const Table& table) : m_table(table) {}
    bool coversEveryAction() const;

    Table m_table;
};

} // namespace golem
