#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace golem {

enum class Action : std::uint8_t { Forward, Left, Back, Right, Dodge, Counter, Jump, Guard, Heal };
constexpr std::array allActions{Action::Forward, Action::Left, Action::Back,  Action::Right, Action::Dodge,
                                Action::Counter, Action::Jump, Action::Guard, Action::Heal};

enum class Hardware : std::uint8_t { Keyboard, Pad };

/// Which of one device's keys or buttons (see Codes.h) do what. Every action has at least one. None does two
/// things, except that a guard takes LB and LT from a dodge that has another button, in a fight that has a
/// guard.
class Bindings {
public:
    static constexpr int unbound = -1;
    static constexpr int slotCount = 3;
    using Codes = std::array<int, slotCount>;
    using Table = std::array<Codes, allActions.size()>;

    static Bindings standard(Hardware hardware);
    /// Nothing, if the table breaks the rules above or holds a code that cannot be bound.
    /// An action in `absent` gets those of its standard codes that are free, or else some other free one.
    static std::optional<Bindings> from(Table table, Hardware hardware,
                                        const std::vector<Action>& absent = {});

    const Codes& of(Action action) const { return m_table.at(std::size_t(action)); }
    int firstOf(Action action) const;
    std::optional<Action> actionOf(int code, bool withGuard = false) const;

    /// `code` may be `unbound`. If it is in use, the two slots swap.
    /// False, with nothing changed, if an action would be left with no code.
    bool bind(Action action, int slot, int code);

    bool operator==(const Bindings&) const = default;

private:
    Bindings(const Table& table, Hardware hardware) : m_table(table), m_hardware(hardware) {}
    bool coversEveryAction() const;
    bool isLent(int code) const;
    void giveFreeCodes(Action action);

    Table m_table;
    Hardware m_hardware;
};

} // namespace golem
