#pragma once

#include "game/duel/report/Study.h"

/// The page's parts, as markup. `before` is null unless two presets are compared.
namespace golem::report {

/// One line, for under the title.
QString verdict(const Study& study);

QString summarySection(const Study& study, const Study* before);
QString comparisonSection(const Study& study, const Study& before);
QString findingsSection(const Study& study, const Study* before);
QString planSection(const Study& study, const Study* before, const Work& work);
QString learningSection(const Study& study, const Study* before);
QString fightSection(const Study& study, const Work& work);
QString peopleSection(const Study& study, const TesterResults& results);
QString methodSection(const Study& study, bool withPeople);

} // namespace golem::report
