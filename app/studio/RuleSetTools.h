#pragma once

#include "app/studio/inspector/Notes.h"
#include "app/studio/inspector/SectionHeader.h"
#include "game/fight/FightLog.h"

#include <functional>
#include <memory>

class QMenu;

namespace golem {

class FieldEditor;
class Fight;
class FightLanes;
class FightRunner;
class RuleSet;
class TimelinePages;

/// The transport's box that says where a restart begins, and its words.
struct StartBox {
    const char* name = ""; ///< Its object name.
    QString help;
    QString prefix;
    QString suffix;
    int width = 0; ///< Pixels.
    int usual = 1; ///< The least is 1.
    QString restartHelp;
    QString loopHelp;
};

/// Something that the preset does without, which the inspector's last section offers.
struct Addition {
    QString title;
    QString help;
    std::string_view topic; ///< It is not offered while the fields of this topic are showing.
    std::function<Preset(const Preset&)> edit; ///< Null if it only shows fields.
    /// The field to go to, in the edited preset.
    std::function<std::string(const Preset&)> path;
};

/// What the studio shows and does for one rule set. Each document, preset and fight given is of that rule
/// set.
class RuleSetTools {
public:
    virtual ~RuleSetTools() = default;

    /// Offers to import a table that is not of paths and values. False if the user declined. Nothing if the
    /// rule set has no such tables. Throws BadInput.
    virtual std::optional<bool> importSheet(Document& /*document*/, const std::string& /*csv*/,
                                            const QString& /*name*/, QWidget& /*window*/) const {
        return {};
    }

    // The inspector. Notes are asked for only while the preset has no problems.
    virtual Note noteOn(const Document& document, const Slot& slot) const = 0;
    /// The summary in the header of the section that holds these slots.
    virtual QList<SectionHeader::Band> bandsOf(const Document& document,
                                               const std::vector<Slot>& section) const = 0;
    /// Of its slider. What the timeline draws has the same colour there.
    virtual QColor colourOf(const Field& field) const = 0;
    /// Whether a section that is in no list begins unfolded. `first` is its first field.
    virtual bool unfoldsSection(const Preset& preset, const Field& first) const = 0;
    /// For a field that needs more than its type's editor, or else null.
    virtual FieldEditor* newEditor(Document& /*document*/, const Slot& /*slot*/) const { return nullptr; }
    /// Ends the sentence "Edits apply...".
    virtual QString whenEditsApply() const = 0;
    /// What else can be done with an entry of this list, than the list's own actions.
    virtual void addEntryActions(QMenu& /*menu*/, Document& /*document*/, const Collection& /*list*/,
                                 const Entry& /*entry*/) const {}
    virtual std::vector<Addition> additions(const Document& /*document*/) const { return {}; }

    // The timeline.
    virtual std::unique_ptr<FightLanes> newLanes() const = 0;
    /// Its views before the Fight view, or null.
    virtual TimelinePages* newPages(Document& /*document*/, FightRunner& /*runner*/,
                                    QWidget& /*panel*/) const {
        return nullptr;
    }

    // The transport.
    virtual StartBox startBox() const = 0;
    virtual int highestStart(const Preset& preset) const = 0;
    /// The box takes this value whenever it changes.
    virtual int startAround(const Fight& fight) const = 0;
    /// The runner's preset is of this rule set, though its fight may be another's replay.
    virtual std::optional<StartPoint> startAt(int value, const FightRunner& runner) const = 0;
    /// What the Loop button loops.
    virtual Span loopAround(const Fight& fight) const = 0;
};

/// app/RuleSetViews.cpp registers them.
const RuleSetTools& toolsOf(const RuleSet& ruleSet);
const RuleSetTools& toolsOf(const Preset& preset);

} // namespace golem
