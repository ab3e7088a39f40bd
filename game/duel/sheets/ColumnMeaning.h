#pragma once

#include "game/preset/Field.h"

#include <QStringList>

/// A move sheet has one row a move, as designers keep them.
namespace golem::sheet {

// Meanings that are no field of a preset.
constexpr const char* moveColumn = "move";
constexpr const char* bossColumn = "boss";
constexpr const char* phaseColumn = "phase";         ///< The health phases in which the move is chosen.
constexpr const char* reachColumn = "reach";         ///< A radius, or a box's length.
constexpr const char* followUpsColumn = "followUps"; ///< Names, each perhaps with a chance.
constexpr const char* ignoredColumn = "ignore";

/// What a column holds.
struct ColumnMeaning {
    /// One of those above, or a field: an attack's ("windup"), its first hit's ("damage"), a later hit's
    /// ("hit2.at"), a follow-up's ("followUp1.chance") or a choice's ("weight").
    std::string field = ignoredColumn;
    QString unit;         ///< Of cells that have none of their own. Empty if it is not known.
    double frameRate = 0; ///< Of frames, if the header gives one.
    int rank = 0;         ///< Of several columns with one meaning, that of the lowest is taken.
    bool vague = false;   ///< A word such as "speed" means other things in other people's sheets.

    bool operator==(const ColumnMeaning&) const = default;
};

/// However it is spelt, and whatever unit is written in it.
ColumnMeaning meaningOfHeader(const QString& header);

/// Only the unit, from a header that may mean nothing known.
ColumnMeaning unitInHeader(const QString& header);

/// Such as "frames" or "(m)".
bool isUnitWord(const QString& cell);
/// From "@ 30" or "29.97 fps". 0 if the text names none.
double frameRateIn(const QString& text);

/// Where a meaning leads.
struct Target {
    enum class Owner : std::uint8_t { None, Attack, Hit, FollowUp, Choice };

    /// The first hit's are Hit, even where the six kinds have an attack's field of that name.
    static Target of(const std::string& meaning);

    Owner owner = Owner::None;
    int index = 0; ///< Of the hit or the follow-up, from 0.
    const Field* field = nullptr;
};

bool takesNumbers(const std::string& meaning);
Unit unitOfMeaning(const std::string& meaning);
/// Every meaning but those of later hits and follow-ups, the usual ones first.
Names meaningsOnOffer();

/// Its letters and digits in lower case, so that "Twin Beam" and "twin_beam" are one.
QString squashed(const QString& text);

} // namespace golem::sheet
