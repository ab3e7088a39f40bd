#include "app/cli/Output.h"

#include "game/preset/BadInput.h"

namespace golem::cli {

const Option forceOption{"--force", "", "Replace any file, even a preset, a replay or one that is read",
                         Option::Occurs::Flag};

std::optional<QString> outputFile(const Arguments& arguments, const Option& option, FileKind writing,
                                  const Names& filesRead) {
    const std::optional<std::string> given = arguments.given(option);
    if (!given)
        return {};
    const QString path = QString::fromStdString(*given);
    if (!arguments.given(forceOption))
        blaming(option.name, [&] { refuseToOverwrite(path, writing, filesRead); });
    return path;
}

} // namespace golem::cli
