#pragma once

#include "game/preset/BuiltIns.h"

namespace golem::test {

/// Classic with attacks named to break a spreadsheet, a compiler, a parser, or each other's identifiers.
inline Preset hostilePreset() {
    const Names names{"=1+1",
                      "+cmd|' /C x'!A0",
                      "@SUM(1)",
                      "a\"b",
                      "<b>&amp;]]>",
                      "back\\slash\\",
                      "two\nlines",
                      "a,b;c\td",
                      " padded ",
                      "'quoted'",
                      "*/ // %1 %s",
                      "what?\?/",
                      "class",
                      "NULL",
                      "null",
                      "None",
                      "2nd",
                      "twin beam",
                      "twinBeam",
                      "twin_beam",
                      "Größe",
                      "Удар",
                      "重击",
                      "🗿\u2028\u202e\u202c\x01",
                      "a.windup",
                      "{0} $x `y`",
                      std::string(longestName, 'w')};
    Preset preset = builtInPreset("classic");
    preset.replaceEntries("stages", 2);
    for (std::size_t index = 0; index < names.size(); ++index) {
        preset.addEntry("attacks", names[index]);
        preset.put("attacks." + names[index] + ".windup", 0.5 + double(index) / 8);
    }
    preset.put("name", "=\"<b>\" & \\ %1\nGolem é 🗿");
    preset.put("stages.0.pattern", Names(names.begin(), names.begin() + 12));
    preset.put("stages.1.pattern", Names(names.begin() + 12, names.end()));
    preset.set("escalation.finisher", "null");
    return preset;
}

} // namespace golem::test
