#pragma once

#include "app/duel/fairness/Question.h"

#include <QWidget>

#include <optional>

namespace golem {

/// One tab of the Fairness dock.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Brings what it shows up to date, and returns what must still be simulated. It is called often.
    virtual std::optional<Task> catchUp(const Asked& question) = 0;

signals:
    /// catchUp() has something new to do.
    void fellBehind();
    void watchRequested(const golem::Question& question, golem::playtest::Example example);
};

} // namespace golem
