#pragma once

#include "game/preset/Preset.h"

#include <QString>

/// How the studio writes numbers, fields and a user's own text.
namespace golem {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

/// The engine's "must be…" as "Must be….".
QString sentence(std::string_view message);

/// In the user's locale, without grouping or trailing zeros.
QString localNumber(double number, int mostDecimals);

/// Of its section in the inspector: "Dodge", "Attack: slam", "slam: hit 1", "Health phase 2" or "Level 1:
/// spawner 2".
QString groupTitle(const Slot& slot);

/// "Windup (slam)", "Cooldown (Dodge)"; the path itself if it is no field.
QString fieldTitle(const Preset& preset, const std::string& path);

/// "0.55 s · 33 f", "on" or "slam, beam", for the field at `path`.
QString valueText(const Preset& preset, const std::string& path, const Value& value);

/// Tooltips guess at HTML and menus read "&" and tabs; these keep text as it is.
QString toolTipText(const QString& text);
QString menuText(QString text);

} // namespace golem
