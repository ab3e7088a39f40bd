#pragma once

#include <csignal>

#include <sys/resource.h>

namespace golem::test {

/// While it lives, this process can write no file beyond `bytes`.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit full{bytes, m_usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
    }

    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, SIG_DFL);
    }

private:
    rlimit m_usual{};
};

} // namespace golem::test
