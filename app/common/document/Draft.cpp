#include "app/common/document/Draft.h"

#include "game/preset/BuiltIns.h"

#include <QFileInfo>

namespace golem {

Origin::Origin(const StoredPreset& stored)
    : saved(std::make_shared<const Preset>(stored.preset)), digest(stored.digest), text(stored.text) {
    if (isBuiltIn(stored.source.toStdString()))
        builtInName = stored.source;
    else if (!stored.source.isEmpty())
        filePath = QFileInfo(stored.source).absoluteFilePath();
}

} // namespace golem
