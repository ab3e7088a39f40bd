#include "app/cli/Command.h"
#include "game/preset/BadInput.h"
#include "game/preset/Spelling.h"

#include <CLI/CLI.hpp>
#include <QString>

#include <iostream>

namespace {

using namespace golem;
using namespace golem::cli;

void declare(CLI::App& app, const Command& command) {
    CLI::App* parser = app.add_subcommand(command.name, command.summary);
    for (const Option& option : command.options) {
        if (option.occurs == Option::Occurs::Flag) {
            parser->add_flag(option.name)->description(option.help)->disable_flag_override();
            continue;
        }
        CLI::Option* added = parser->add_option(option.name)->description(option.help);
        added->type_name(option.valueName)->required(option.occurs == Option::Occurs::Once);
        if (option.occurs == Option::Occurs::AnyNumber)
            added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        if (option.occurs == Option::Occurs::List || option.occurs == Option::Occurs::OptionalList)
            added->required(option.occurs == Option::Occurs::List)->expected(1, -1)->allow_extra_args();
    }
}

Arguments argumentsOf(const CLI::App& parser, const Command& command) {
    Arguments arguments;
    for (const Option& option : command.options) {
        Names& values = arguments.values[option.name];
        const CLI::Option* parsed = parser.get_option(option.name.substr(0, option.name.find(',')));
        for (const std::string& value : parsed->results())
            values.push_back(QString::fromLocal8Bit(value.c_str()).toStdString()); // Always valid UTF-8.
    }
    return arguments;
}

Exit dispatch(int argc, char** argv) {
    const std::vector commands{presetsCommand(), showCommand(),   runCommand(),    replayCommand(),
                               exportCommand(),  importCommand(), schemaCommand(), playtestCommand(),
                               checkCommand(),   tuneCommand(),   reportCommand(), packCommand(),
                               fieldsCommand(),  modelCommand()};
    CLI::App app("Runs, playtests and exports Golem Breaker's fights, with no display.", "golem-cli");
    app.set_version_flag("--version", "golem-cli " GOLEM_VERSION);
    app.require_subcommand(0, 1);
    Names names;
    for (const Command& command : commands) {
        declare(app, command);
        names.push_back(command.name);
    }
    if (argc > 1 && argv[1][0] != '-' && std::ranges::find(names, argv[1]) == names.end())
        throw BadInput(inQuotes(argv[1]) + " is not a command (see --help)" + didYouMean(argv[1], names));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ExtrasError&) {
        Names options;
        for (const CLI::App* command : app.get_subcommands())
            for (const CLI::Option* option : command->get_options())
                options.push_back(option->get_name());
        const std::string extra = app.remaining(true).front();
        throw BadInput(inQuotes(extra) + " was not expected (see --help)" + didYouMean(extra, options));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::Success : Exit::BadUsage;
    }
    for (const Command& command : commands)
        if (app.got_subcommand(command.name))
            return command.run(argumentsOf(*app.get_subcommand(command.name), command));
    std::cerr << app.help();
    return Exit::BadUsage;
}

} // namespace

int main(int argc, char** argv) {
    try {
        const Exit exit = dispatch(argc, argv);
        if (!std::cout.flush())
            throw BadInput("standard output cannot be written");
        return int(exit);
    } catch (const std::exception& error) {
        std::cerr << "golem-cli: " << error.what() << '\n';
        return int(Exit::BadUsage);
    }
}
