#pragma once

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "game/duel/players/BatchResult.h"

namespace golem {

/// "62%"
inline QString percent(double share) {
    return localNumber(100 * share, 0) + '%';
}

/// "57–67%"
inline QString intervalText(const playtest::Rate& rate) {
    return localNumber(100 * rate.interval().low, 0) + QChar(u'–') + percent(rate.interval().high);
}

/// "62% (57–67%)"
inline QString rateText(const playtest::Rate& rate) {
    return percent(rate.share()) + " (" + intervalText(rate) + ')';
}

inline QString linesOf(const Names& sentences) {
    QStringList lines;
    std::ranges::transform(sentences, std::back_inserter(lines), &QString::fromStdString);
    return lines.join('\n');
}

/// A time in the user's unit, or else the bare number.
inline QString valueText(const Document& document, const Field& field, double value) {
    return field.unit == Unit::Seconds ? document.timeText(value) : localNumber(value, 3);
}

} // namespace golem
