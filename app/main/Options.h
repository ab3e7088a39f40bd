#pragma once

#include "app/common/document/Draft.h"
#include "game/fight/StandInKind.h"

#include <QSize>
#include <QString>

#include <cstdint>
#include <optional>

namespace golem {

/// What golem-breaker's command line asks for.
struct Options {
    QString source = "classic"; ///< A built-in's name, a preset file or a replay file.
    Origin origin;              ///< What the source holds, and what --set makes of that.
    std::uint64_t seed = 1;
    bool fullScreen = false;
    bool studio = false;
    std::optional<QSize> viewSize;
    QString logFile;
    QString tester;  ///< Empty leaves it to the settings.
    QString quality; ///< Empty leaves it to the settings.
    std::optional<double> benchmarkSeconds;
    std::optional<StandInKind> player; ///< The stand-in who plays in place of the person.
    std::optional<int> trick;          ///< The page of the rules lab to open.
    QString against;                   ///< The preset that the lab compares the source with.
    bool solo = false;

    bool opensLab() const { return trick || !against.isEmpty(); }
    bool opensReplay() const { return source.endsWith(".golem-replay", Qt::CaseInsensitive); }
};

/// Nothing, if it printed the help or the version. Throws BadInput for any argument or file it cannot use.
std::optional<Options> parseOptions(int argc, const char* const* argv);

} // namespace golem
