#pragma once

#include "game/duel/analysis/TesterResults.h"
#include "game/duel/players/BatchResult.h"

namespace golem {

/// What testers did at one tuning, beside what the model predicts for people with as much practice.
struct PeopleBesideModel {
    struct Row {
        std::string attack; ///< Empty for the wins.
        playtest::Rate people;
        playtest::Rate model; ///< Out of 0 if no stand-in met the attack.
        bool beyondModel = false;

        /// How much higher the people's share is. 0 while the two intervals overlap.
        double disagreement() const;
        /// "+23 points" or "within chance"
        std::string difference() const;
    };

    int people = 0; ///< A name on a machine is one person.
    int attempts = 0;
    Row wins;                 ///< Of the attempts that were played to their end.
    std::vector<Row> attacks; ///< Uses that hit, in the preset's order.
    Names disagreements;      ///< Sentences on the largest few, largest first.
    Names leftOut;            ///< Sentences on other tunings, and on lines that could not be read.

    /// "3 people made 14 attempts at this tuning."
    std::string headline() const;
};

PeopleBesideModel comparePeople(const TesterResults& results, const std::string& presetHash,
                                const playtest::BatchResult& predicted);

} // namespace golem
