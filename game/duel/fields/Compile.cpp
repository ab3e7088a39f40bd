#include "game/duel/fields/Compile.h"

#include "game/duel/fields/Compiler.h"
#include "game/preset/FieldBuilder.h"

namespace golem::duel {

Compiler::Compiler(const Preset& preset) {
    requireDuel(preset, "this");
    requirePlayable(preset);
    attackNames = preset.keys("attacks");
    attackFields.resize(attackNames.size());
    stages.resize(preset.count("stages"));
    fields::storeAll(preset, this);
    makeAttacks();
}

void Compiler::change(const Preset& preset, const Slot& slot, const Value& value) {
    slot.field->store(this, preset, slot, value);
    makeAttacks();
}

void Compiler::makeAttacks() {
    attacks.clear();
    std::ranges::transform(attackFields, std::back_inserter(attacks), attackFrom);
}

Tuning compile(const Preset& preset) {
    return Compiler(preset);
}

void requireDuel(const Preset& preset, std::string_view what) {
    requireSchema(preset, schema(), what);
}

} // namespace golem::duel
