#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace golem {

/// Thrown, within milliseconds, by any function whose Work was asked to stop.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// How a long computation may run. None of it changes the result.
struct Work {
    int jobs = 1; ///< Threads, counting the caller's.
    std::stop_token stop;
    /// Gets the share done, rising to 1. It is called from any of the threads, but never from two at once.
    std::function<void(double)> progress;

    /// For one step of a larger job, which takes its progress from `from` to `to`.
    Work part(double from, double to) const {
        return {jobs, stop, [whole = progress, from, to](double done) {
                    if (whole)
                        whole(from + (to - from) * done);
                }};
    }

    /// For a step that is not to report progress.
    Work quiet() const { return {jobs, stop}; }

    void throwIfStopped() const {
        if (stop.stop_requested())
            throw Cancelled();
    }
};

} // namespace golem
