#include "game/duel/fields/Compile.h"

#include "game/duel/fields/Compiler.h"
#include "game/preset/FieldBuilder.h"

namespace golem::duel {

Compiler::Compiler(const Preset& preset) {
    requireDuel(preset, "this");
    requirePlayable(preset);
    attackNames = preset.keys("attacks");
    attackFields.resize(attackNames.size());
    for (std::size_t attack = 0; attack < attackNames.size(); ++attack) {
        const std::string path = "attacks." + attackNames[attack];
        AttackTuning& given = attackFields[attack].given;
        given.hits.resize(preset.is(path + ".kind", "custom") ? preset.count(path + ".hits") : 0);
        given.followUps.resize(preset.count(path + ".followUps"));
    }
    stages.resize(preset.count("stages"));
    for (std::size_t stage = 0; stage < stages.size(); ++stage)
        if (const std::string path = "stages." + std::to_string(stage);
            !preset.is(path + ".order", "pattern"))
            stages[stage].choices.resize(preset.count(path + ".choices"));
    hero.swings.resize(preset.is("hero.offence", "combo") ? preset.count("hero.combo.swings") : 0);
    fields::storeAll(preset, this);
    derive();
}

void Compiler::change(const Preset& preset, const Slot& slot, const Value& value) {
    slot.field->store(this, preset, slot, value);
    derive();
}

void Compiler::derive() {
    attacks.clear();
    std::ranges::transform(attackFields, std::back_inserter(attacks), attackFrom);
    if (!hero.swings.empty()) {
        const int count = hero.comboHits = hero.swings.size();
        Swing sum;
        for (const Swing& swing : hero.swings)
            sum = {sum.damage + swing.damage, sum.time + swing.time};
        hero.comboDamage = sum.damage / count;
        hero.comboSwing = (sum.time + count - 1) / count;
    }
    // So that no analysis counts on an action that is off.
    if (!hero.dodge.enabled)
        hero.dodge = {.enabled = false};
    if (!hero.jumps)
        hero.jumpSpeed = 0;
}

Tuning compile(const Preset& preset) {
    return Compiler(preset);
}

void requireDuel(const Preset& preset, std::string_view what) {
    requireSchema(preset, schema(), what);
}

} // namespace golem::duel
