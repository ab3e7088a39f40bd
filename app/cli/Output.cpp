#include "app/cli/Output.h"

#include "game/preset/BadInput.h"

#include <QFileInfo>

namespace golem::cli {

void refuseToOverwrite(const Option& option, const std::string& path, const Names& filesRead) {
    const QFileInfo target(QString::fromStdString(path));
    for (const std::string& file : filesRead)
        if (target.exists() && target == QFileInfo(QString::fromStdString(file)))
            throw BadInput(option.name, "would overwrite " + file + ", which this command reads");
}

} // namespace golem::cli
