#pragma once

#include <stdexcept>
#include <string>

namespace golem {

/// A file or argument that cannot be used. `what()` is UTF-8 for the user: where, then why.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(const std::string& cause) : std::runtime_error(cause) {}

    /// `where` is a file, a line or a field's path.
    BadInput(const std::string& where, const std::string& cause) : BadInput(where + ": " + cause) {}
};

/// Returns what `action` does. A BadInput from it gets `where` put in front.
template <typename Action>
auto blaming(const std::string& where, Action action) {
    try {
        return action();
    } catch (const BadInput& error) {
        throw BadInput(where, error.what());
    }
}

} // namespace golem
