#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace golem {

class ChoiceChart;
class Document;
class FightRunner;

/// The Choice view: one stage's rows against the hero's distance.
class ChoicePage : public QWidget {
    Q_OBJECT

public:
    ChoicePage(Document& document, FightRunner& runner);

    ChoiceChart& chart() const { return *m_chart; }

private:
    void showEvent(QShowEvent* event) override;
    /// Takes up the selected stage, or the latest values of the one that it shows.
    void follow();

    Document& m_document;
    QComboBox* m_stages;
    QComboBox* m_side;
    QCheckBox* m_coolingDown;
    ChoiceChart* m_chart;
};

} // namespace golem
