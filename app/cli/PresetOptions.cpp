#include "app/cli/PresetOptions.h"

#include "game/duel/fields/DuelFields.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TypedNumbers.h"
#include "game/preset/BadInput.h"
#include "game/preset/Problems.h"

#include <QFileInfo>
#include <algorithm>

#include <iostream>

namespace golem::cli {
namespace {

const Option presetOption{"PRESET", "", "A built-in's name, or a *.golem.json file", Option::Occurs::Once};
const Option setOption{"--set", "PATH=VALUE",
                       "Change a field; repeatable. VALUE is JSON, or else a bare string",
                       Option::Occurs::AnyNumber};
const Option seedOption{"--seed", "N", "The seed of the fight's random draws (default 1)"};

void noteDormantSettings(const Preset& preset, const Names& settings) {
    for (const Slot& slot : preset.allSlots()) {
        const auto namesSlot = [&](const std::string& setting) {
            return setting.starts_with(slot.path() + '=');
        };
        if (!preset.applies(slot) && std::ranges::any_of(settings, namesSlot))
            std::cerr << "golem-cli: note: " << slot.path()
                      << " has no effect in this preset; it applies when " << slot.field->appliesWhen << '\n';
    }
}

} // namespace

std::vector<Option> presetOptionsAnd(const std::vector<Option>& others) {
    std::vector options{presetOption, setOption, seedOption};
    options.insert(options.end(), others.begin(), others.end());
    return options;
}

ChosenPreset chosenPreset(const Arguments& arguments) {
    ChosenPreset chosen{.source = arguments.required(presetOption)};
    if (const auto seed = arguments.given(seedOption))
        chosen.seed = blaming(seedOption.name, [&] { return seedFromText(*seed); });
    chosen.stored = openPreset(QString::fromStdString(chosen.source));
    chosen.preset = withCommandLineSettings(chosen.stored.preset, arguments.all(setOption));
    noteDormantSettings(chosen.preset, arguments.all(setOption));
    return chosen;
}

void ChosenPreset::writeChanged(const QString& path, const Preset& changed) const {
    writePresetFile(path, changed, QFileInfo(path) == QFileInfo(stored.source) ? stored : StoredPreset());
}

ChosenPreset chosenDuel(const Arguments& arguments, std::string_view command) {
    ChosenPreset chosen = chosenPreset(arguments);
    duel::requireDuel(chosen.preset, command);
    return chosen;
}

} // namespace golem::cli
