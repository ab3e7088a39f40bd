#pragma once

#include "game/duel/fields/AttackKinds.h"
#include "game/preset/FieldBuilder.h"

#define TUNING(member) GOLEM_STORE(Compiler, member)

namespace golem::duel {

/// What a duel's fields are stored into. It compiles a preset once, and then quickly again for each value
/// tried.
struct Compiler : Tuning {
    /// Throws as compile() does.
    explicit Compiler(const Preset& preset);

    /// As if the preset held this value, which must wake no field and put none to sleep.
    void change(const Preset& preset, const Slot& slot, const Value& value);

    std::vector<AttackFields> attackFields;

private:
    /// Works out what follows from the fields.
    void derive();
};

} // namespace golem::duel
