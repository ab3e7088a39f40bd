#pragma once

#include "game/preset/Value.h"

#include <cstdint>
#include <map>
#include <optional>

/// Commands are declared as data, so that only main.cpp pays for compiling the argument parser.
namespace golem::cli {

enum class Exit : std::uint8_t { Success = 0, FailedCheck = 1, BadUsage = 2 };

struct Option {
    /// A Flag takes no value, and a List takes one or more after its name, and must be given.
    enum class Occurs : std::uint8_t { AtMostOnce, Once, AnyNumber, Flag, List, OptionalList };

    std::string name;      ///< "--seed", "-o,--output", or "PRESET" for one that goes by position.
    std::string valueName; ///< For the help.
    std::string help;
    Occurs occurs = Occurs::AtMostOnce;
};

/// What was typed for each Option, by its name.
struct Arguments {
    std::map<std::string, Names> values;

    const Names& all(const Option& option) const { return values.at(option.name); }
    const std::string& required(const Option& option) const { return all(option).front(); }
    std::optional<std::string> given(const Option& option) const {
        return all(option).empty() ? std::optional<std::string>() : all(option).front();
    }
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    Exit (*run)(const Arguments&) = nullptr; ///< Throws BadInput.
};

Command presetsCommand();
Command showCommand();
Command runCommand();
Command replayCommand();
Command exportCommand();
Command importCommand();
Command schemaCommand();
Command playtestCommand();
Command checkCommand();
Command tuneCommand();
Command reportCommand();
Command packCommand();
Command fieldsCommand();
Command modelCommand();

} // namespace golem::cli
