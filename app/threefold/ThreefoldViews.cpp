#include "app/threefold/ThreefoldViews.h"

#include "app/common/style/Colours.h"
#include "app/studio/inspector/Weights.h"
#include "app/studio/timeline/FightLanes.h"
#include "app/threefold/ThreefoldSounds.h"
#include "app/threefold/inspector/ThreefoldNotes.h"
#include "app/threefold/timeline/ThreefoldPicture.h"
#include "game/fight/models/FightRunner.h"
#include "game/threefold/ThreefoldRuleSet.h"
#include "game/threefold/models/ThreefoldHud.h"

#include <QCoreApplication>

namespace golem {
namespace {

class StripScene final : public RuleSetScene {
    QString view() const override { return "scene/ThreefoldView.qml"; }
    Hud* newHud(QObject* parent) const override { return new ThreefoldHud(parent); }
    std::unique_ptr<FightSounds> newSounds() const override { return std::make_unique<ThreefoldSounds>(); }
};

class ThreefoldTools final : public RuleSetTools {
    Q_DECLARE_TR_FUNCTIONS(ThreefoldTools)

    Note noteOn(const Document& document, const Slot& slot) const override {
        const notes::ThreefoldSubject subject{
            {document}, document.tuning<threefold::Tuning>(), slot.entry.indices};
        return noteBy(notes::threefoldCautions(), notes::threefoldDerivedValues(), slot, subject);
    }

    /// A table's weights.
    QList<SectionHeader::Band> bandsOf(const Document& document,
                                       const std::vector<Slot>& section) const override {
        QList<SectionHeader::Band> bands;
        for (const Slot& slot : section)
            if (slot.field->unit == Unit::Weight && document.preset().number(slot.path()) > 0)
                bands.append({colourOf(*slot.field), shareOfWeight(document.preset(), slot.path())});
        return bands;
    }

    QColor colourOf(const Field& field) const override {
        if (field.path == "hero.dissolve.dash" || field.path == "hero.dissolve.hold")
            return colours::mist;
        for (std::size_t kind = 0; field.unit == Unit::Weight && kind < threefold::enemyKeys.size(); ++kind) {
            if (field.path.ends_with(threefold::enemyKeys[kind]))
                return colours::enemies[kind];
            if (field.path.ends_with(threefold::pickupKeys[kind]))
                return colours::pickups[kind];
        }
        return colours::faint;
    }

    /// There are so many that they are a table of contents.
    bool unfoldsSection(const Preset& /*preset*/, const Field& /*first*/) const override { return false; }
    QString whenEditsApply() const override { return tr("at once"); }

    std::unique_ptr<FightLanes> newLanes() const override {
        return std::make_unique<LanesOf<ThreefoldPicture>>();
    }

    StartBox startBox() const override {
        return {.name = "restartLevel",
                .help = tr("The level to restart in"),
                .prefix = tr("Level "),
                .width = 62,
                .restartHelp = tr("Restart, in this level"),
                .loopHelp = tr("Loop these few seconds.")};
    }
    int highestStart(const Preset& preset) const override { return preset.count("levels"); }
    int startAround(const Fight& fight) const override {
        return threefold::worldOf(fight).progress.level + 1;
    }

    /// The level that is being played begins again with the pickups that were brought to it.
    std::optional<StartPoint> startAt(int number, const FightRunner& runner) const override {
        if (number == 1)
            return {};
        const std::optional<StartPoint> retry = runner.fight().retryPoint();
        return threefold::progressAt(retry).level == number - 1 ? retry
                                                                : threefold::startAt({.level = number - 1});
    }

    Span loopAround(const Fight& fight) const override {
        return {fight.position() - toTicks(3), fight.position() + toTicks(1)};
    }
};

} // namespace

const RuleSetScene& threefoldScene() {
    static const StripScene scene;
    return scene;
}

const RuleSetTools& threefoldTools() {
    static const ThreefoldTools tools;
    return tools;
}

} // namespace golem
