#include "app/duel/inspector/Additions.h"

#include "app/common/document/Document.h"
#include "app/duel/inspector/AttackActions.h"
#include "game/duel/fields/Templates.h"
#include "game/duel/rules/Tuning.h"
#include "game/preset/ListEdits.h"
#include "game/preset/PresetJson.h"

namespace golem {
namespace {

/// The first setting names the field to go to.
Addition bySettings(const char* title, const char* help, std::string_view topic, const Names& settings) {
    return {QObject::tr(title), QObject::tr(help), topic,
            [settings](const Preset& preset) { return draftWithSettings(preset, settings); },
            [path = settings.front().substr(0, settings.front().find('='))](const Preset&) { return path; }};
}

Addition byShowing(const char* title, const char* help, std::string_view topic, const std::string& path) {
    return {QObject::tr(title), QObject::tr(help), topic, {}, [path](const Preset&) { return path; }};
}

Preset withFirstStageChoosing(Preset preset) {
    const Slot order = preset.slotAt("stages.0.order").value();
    preset.set(order.path(), std::string("weighted"));
    order.field->afterEdit(preset, order);
    return preset;
}

/// They begin as the even combo that they replace.
Preset withSwingsListed(Preset preset) {
    preset.set("hero.offence", std::string("combo"));
    const Preset even = preset;
    for (int swing = 0; swing < int(even.number("hero.combo.hits")); ++swing) {
        const std::string entry = "hero.combo.swings." + std::to_string(swing);
        preset = withEntryAdded(preset, "hero.combo.swings");
        preset.set(entry + ".damage", even.at("hero.combo.damage"));
        preset.set(entry + ".time", even.at("hero.combo.swing"));
    }
    return preset;
}

} // namespace

std::vector<Addition> duelAdditions(const Document& document) {
    const Preset& preset = document.preset();
    const std::string attack =
        "attacks." + preset.keys("attacks").at(std::max(attackAt(preset, document.selection()), 0));
    // clang-format off
    std::vector<Addition> all{
        {QObject::tr("Attack choice"), QObject::tr("The boss chooses by distance, chance or cooldown, in place of a fixed pattern."), "order",
         withFirstStageChoosing, [](const Preset&) { return "stages.0.order"; }},
        byShowing("Phase pace", "An opening attack, a gap and a speed for each health phase.", "pace", "stages.0.speed"),
        bySettings("Boss footwork", "It chases, circles or roams between attacks, and may turn slowly.", "footwork", {"boss.gapMove=chase"}),
        bySettings("Poise", "Enough damage staggers the boss, with its core open.", "poise", {"boss.poise=30", "boss.poiseRecovery=3"}),
        bySettings("Contact damage", "Touching the boss hurts.", "contact", {"boss.contactDamage=5"}),
        byShowing("Poses", "Choose the motion with which the golem performs each attack.", "poses", attack + ".pose"),
        bySettings("Stamina", "Dodges, swings and blocks are paid for.", "stamina", {"hero.stamina.max=100", "hero.dodge.cost=25"}),
        bySettings("Guard and parry", "A held guard, whose first moments parry.", "guard", {"hero.guard.enabled=true", "hero.guard.parry=0.2"}),
        bySettings("Healing", "A few charges, each of which roots the hero.", "healing", {"hero.heal.charges=3"}),
        bySettings("Mercy", "A moment after each hit in which nothing hits.", "mercy", {"hero.mercy=0.5"}),
        byShowing("No dodge or jump", "Take an action away from the hero.", "actions", "hero.dodge.enabled"),
    };
    if (preset.count("hero.combo.swings") == 0)
        all.push_back({QObject::tr("Uneven swings"), QObject::tr("A damage and a time for each swing of the combo."), {},
                       withSwingsListed, [](const Preset&) { return "hero.combo.swings.0.damage"; }});
    if (const int count = preset.count(attack + ".followUps"); count < duel::maxFollowUps)
        all.insert(all.begin(), {QObject::tr("Follow-up"), QObject::tr("Another attack may follow the selected one at once."), {},
                                 [attack](const Preset& old) { return withEntryAdded(old, attack + ".followUps"); },
                                 [attack, count](const Preset&) { return attack + ".followUps." + std::to_string(count) + ".attack"; }});
    if (preset.count("attacks") < duel::maxAttacks)
        all.insert(all.begin(), {QObject::tr("Custom attack"), QObject::tr("A list of hits, each with its own shape and time. The Move view edits it."), {},
                                 [](const Preset& old) { return withAttackAdded(old, *std::ranges::find(duel::attackTemplates(), true, &duel::AttackTemplate::custom)); },
                                 [](const Preset& edited) { return "attacks." + edited.keys("attacks").back() + ".kind"; }});
    // clang-format on
    return all;
}

} // namespace golem
