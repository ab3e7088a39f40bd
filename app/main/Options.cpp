#include "app/main/Options.h"

#include "game/duel/fields/DuelFields.h"
#include "game/duel/lab/Tricks.h"
#include "game/formats/Overwrite.h"
#include "game/formats/PresetFile.h"
#include "game/formats/ReplayFile.h"
#include "game/formats/TypedNumbers.h"
#include "game/preset/BadInput.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/Problems.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

namespace golem {
namespace {

QSize sizeFrom(const std::string& text) {
    constexpr int smallest = 200;
    constexpr int largest = 8192;
    const auto match = QRegularExpression("^(\\d+)[xX×](\\d+)$").match(QString::fromStdString(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < smallest || std::max(size.width(), size.height()) > largest)
        throw BadInput("--size", "must be WIDTHxHEIGHT, each from 200 to 8192 pixels, not " + inQuotes(text));
    return size;
}

double secondsFrom(const std::string& text) {
    const double seconds = QString::fromStdString(text).toDouble();
    if (!(seconds > 0 && seconds <= 3600))
        throw BadInput("--benchmark", "must be over 0 and at most 3600 seconds, not " + inQuotes(text));
    return seconds;
}

void checkLabOptions(const Options& options) {
    if (options.solo && !options.opensLab())
        throw BadInput("--solo goes with --trick or --against");
    if (options.opensLab() && options.opensReplay())
        throw BadInput("--trick and --against open the rules lab, so neither goes with a replay");
    if (options.trick && (options.player || !options.against.isEmpty()))
        throw BadInput(
            "--trick has its own presets and stand-in, so it goes with neither --against nor --player");
    if (!options.against.isEmpty())
        blaming("--against", [&] { duel::requireDuel(loadPreset(options.against), "a comparison"); });
}

Origin originOf(const Options& options, const Names& settings) {
    if (options.opensReplay())
        return Origin({readReplayFile(options.source).log.revisions.front().preset});
    Origin origin(openPreset(options.source));
    if (!settings.empty())
        origin.launched = std::make_shared<const Preset>(withCommandLineSettings(*origin.saved, settings));
    return origin;
}

} // namespace

std::optional<Options> parseOptions(int argc, const char* const* argv) {
    Options options;
    Names overrides;
    bool force = false;
    CLI::App app("Golem Breaker: a boss fight, and a studio to tune it in.", "golem-breaker");
    const auto option = [&app](const char* name, const char* valueName, const std::string& help, auto take) {
        return app.add_option_function<std::string>(name, take, help)->type_name(valueName);
    };
    const auto into = [](QString& target) {
        return [&target](const std::string& text) { target = QString::fromStdString(text); };
    };

    app.set_version_flag("--version", "golem-breaker " GOLEM_VERSION);
    option("source", "PRESET|REPLAY",
           "A preset file, a replay file, or a built-in: " + listOfAlternatives(allBuiltInNames()),
           into(options.source));
    app.add_flag("--fullscreen", options.fullScreen, "Start full screen (F11)");
    app.add_flag("--studio", options.studio, "Start with the studio's docks open (F2)");
    option("--size", "WxH", "Size of the game view, such as 1280x720",
           [&](const std::string& text) { options.viewSize = sizeFrom(text); });
    app.add_option("--set", overrides, "Change one field of the preset; may be repeated")
        ->type_name("PATH=VALUE")
        ->allow_extra_args(false);
    option("--seed", "N", "The first fight's seed; 1 by default", [&](const std::string& text) {
        options.seed = blaming("--seed", [&] { return seedFromText(text); });
    });
    option("--log", "FILE", "Write events as they happen, one line of JSON each", into(options.logFile));
    app.add_flag("--force", force, "Let --log replace a preset or a replay");
    option("--quality", "LEVEL", "Picture quality for this run", into(options.quality))
        ->check(CLI::IsMember({"auto", "low", "medium", "high"}));
    option("--player", "NAME", "Skip the title and watch a stand-in, such as novice, regular or expert",
           [&](const std::string& text) {
               options.player = blaming("--player", [&] { return standInNamed(text); });
           });
    option("--tester", "NAME", "Log this run's fights under this name", [&](const std::string& text) {
        options.tester = QString::fromStdString(text).trimmed();
        if (options.tester.isEmpty())
            throw BadInput("--tester", "must not be blank");
    });
    option("--trick", "ID",
           "Open the rules lab at one rule: phases, pattern-loop, punish-window, escalation or fair-arena",
           [&](const std::string& text) {
               options.trick = blaming("--trick", [&] { return lab::trickNamed(text); });
           });
    option("--against", "PRESET", "Open the rules lab with this preset before, and the source after",
           into(options.against));
    app.add_flag("--solo", options.solo, "Show that page of the lab alone, without its navigation");
    option("--benchmark", "SECONDS", "Draw a running fight uncapped, print its frame rate as JSON, and exit",
           [&](const std::string& text) { options.benchmarkSeconds = secondsFrom(text); });

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return {};
    } catch (const CLI::ParseError& error) {
        throw BadInput(std::string(error.what()) + " (see --help)");
    }
    if (options.opensReplay() && app.count("--seed") + overrides.size() > 0)
        throw BadInput("--set and --seed go with a preset: a replay holds its own");
    if (options.player && (options.opensReplay() || options.benchmarkSeconds))
        throw BadInput("--player plays a new fight, so it goes with neither a replay nor --benchmark");
    checkLabOptions(options);
    if (!force)
        blaming("--log", [&] {
            refuseToOverwrite(options.logFile, FileKind::Other,
                              filesAmong({options.source.toStdString(), options.against.toStdString()}));
        });
    options.origin = originOf(options, overrides);
    return options;
}

} // namespace golem
