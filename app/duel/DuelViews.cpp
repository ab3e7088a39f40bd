#include "app/duel/DuelViews.h"

#include "app/common/style/Colours.h"
#include "app/common/style/Icons.h"
#include "app/duel/DuelSounds.h"
#include "app/duel/inspector/Additions.h"
#include "app/duel/inspector/AttackActions.h"
#include "app/duel/inspector/DuelNotes.h"
#include "app/duel/looks/LookEditors.h"
#include "app/duel/sheets/SheetDialog.h"
#include "app/duel/timeline/DuelPages.h"
#include "app/duel/timeline/TracksPicture.h"
#include "app/studio/timeline/FightLanes.h"
#include "game/duel/DuelRuleSet.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/models/HudModel.h"
#include "game/duel/models/LeadIn.h"

#include <QCoreApplication>
#include <QMenu>

namespace golem {
namespace {

class DuelScene final : public RuleSetScene {
    QString view() const override { return "scene/DuelView.qml"; }
    Hud* newHud(QObject* parent) const override { return new HudModel(parent); }
    std::unique_ptr<FightSounds> newSounds() const override { return std::make_unique<DuelSounds>(); }
    double leadIn(const Preset& preset, bool again) const override { return leadInFor(preset, again); }
};

class DuelTools final : public RuleSetTools {
    Q_DECLARE_TR_FUNCTIONS(DuelTools)

    std::optional<bool> importSheet(Document& document, const std::string& csv, const QString& name,
                                    QWidget& window) const override {
        return SheetDialog(document, sheet::MoveSheet(csv), name, window).exec() == QDialog::Accepted;
    }

    Note noteOn(const Document& document, const Slot& slot) const override {
        if (slot.field->look)
            return noteOnLook(document, slot);
        const notes::Subject subject{{document},
                                     document.tuning<duel::Tuning>(),
                                     int(slot.entry.indices[0]),
                                     int(slot.entry.indices[1])};
        return noteBy(notes::cautions(), notes::derivedValues(), slot, subject);
    }

    /// An attack's phases, to the scale of the longest attack.
    QList<SectionHeader::Band> bandsOf(const Document& document,
                                       const std::vector<Slot>& section) const override {
        const duel::Tuning& tuning = document.tuning<duel::Tuning>();
        const Slot& slot = section.front();
        if (slot.field->collection != &duel::attackList() || slot.entry.index >= tuning.attacks.size())
            return {};
        double longest = 0;
        for (const duel::AttackTuning& each : tuning.attacks)
            longest = std::max(longest, each.windupSeconds + toSeconds(each.strike + each.recover));
        const duel::AttackTuning& attack = tuning.attacks[slot.entry.index];
        return {{colours::of(Phase::Windup), attack.windupSeconds / longest},
                {colours::of(Phase::Strike), toSeconds(attack.strike) / longest},
                {colours::of(Phase::Recover), toSeconds(attack.recover) / longest}};
    }

    QColor colourOf(const Field& field) const override {
        using colours::of;
        static const std::map<std::string_view, QColor> drawn{
            {"attacks.*.windup", of(Phase::Windup)},
            {"attacks.*.strike", of(Phase::Strike)},
            {"attacks.*.recover", of(Phase::Recover)},
            {"attacks.*.opening", colours::opening},
            {"attacks.*.hits.*.at", colours::hit},
            {"attacks.*.hits.*.active", colours::hit},
            {"attacks.*.hits.*.warning", of(Phase::Windup)},
            {"stages.*.gap", of(Phase::Gap)},
            {"hero.guard.parry", colours::parry},
            {"boss.stagger", of(Phase::Stagger)},
            {"boss.gap", of(Phase::Gap)},
            {"punish.reel", of(Phase::Reel)},
            {"stages.*.transition", of(Phase::Transition)},
            {"attacks.*.clipMarks.strike", of(Phase::Windup)},
            {"attacks.*.clipMarks.recover", of(Phase::Strike)},
            {"attacks.*.clipMarks.end", of(Phase::Recover)},
            {"punish.duration", of(Phase::Stun)},
            {"hero.dodge.invulnerable", colours::invulnerable}};
        const auto found = drawn.find(field.path);
        return found == drawn.end() ? colours::faint : found->second;
    }

    bool unfoldsSection(const Preset& preset, const Field& first) const override {
        return !first.look || preset.at("boss.model") != Value();
    }
    FieldEditor* newEditor(Document& document, const Slot& slot) const override {
        return newLookEditor(document, slot);
    }
    QString whenEditsApply() const override { return tr("from the boss's next phase"); }

    void addEntryActions(QMenu& menu, Document& document, const Collection& list,
                         const Entry& entry) const override {
        if (&list != &duel::attackList())
            return;
        addNewAttackActions(*menu.addMenu(icon(Icon::Add), tr("New Attack")), document);
        addPartActions(menu, document, entry);
    }
    std::vector<Addition> additions(const Document& document) const override {
        return duelAdditions(document);
    }

    std::unique_ptr<FightLanes> newLanes() const override {
        return std::make_unique<LanesOf<TracksPicture>>();
    }
    TimelinePages* newPages(Document& document, FightRunner& runner, QWidget& panel) const override {
        return new DuelPages(document, runner, panel);
    }

    static constexpr int fullHealth = 100; // Percent.

    StartBox startBox() const override {
        return {.name = "restartHealth",
                .help = tr("The boss's health at a restart"),
                .suffix = " %",
                .width = 56,
                .usual = fullHealth,
                .restartHelp = tr("Restart, with the boss at this health"),
                .loopHelp = tr("Loop this attack.")};
    }
    int highestStart(const Preset& /*preset*/) const override { return fullHealth; }
    int startAround(const Fight& /*fight*/) const override { return fullHealth; }

    std::optional<StartPoint> startAt(int percent, const FightRunner& runner) const override {
        const double share = double(percent) / fullHealth;
        return share == runner.preset().number("boss.startHealth") ? std::optional<StartPoint>()
                                                                   : duel::startAt(share);
    }

    Span loopAround(const Fight& fight) const override { return attackAround(fight, fight.position()); }
};

} // namespace

const RuleSetScene& duelScene() {
    static const DuelScene scene;
    return scene;
}

const RuleSetTools& duelTools() {
    static const DuelTools tools;
    return tools;
}

} // namespace golem
