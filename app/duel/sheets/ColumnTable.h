#pragma once

#include "game/duel/sheets/MoveSheet.h"

#include <QTableWidget>

class QComboBox;

namespace golem {

/// A row for each of a sheet's columns, in which its meaning and its unit are chosen.
class ColumnTable : public QTableWidget {
    Q_OBJECT

public:
    enum Part : std::uint8_t { Header, Sample, Meaning, UnitChoice };

    explicit ColumnTable(sheet::MoveSheet& sheet);

signals:
    void meaningChanged();

private:
    QComboBox* box(std::size_t column, Part part) const;
    void showMeanings();

    sheet::MoveSheet& m_sheet;
};

} // namespace golem
