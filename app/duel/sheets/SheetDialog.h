#pragma once

#include "game/duel/sheets/SheetImport.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace golem {

class Document;

/// Shows what a move sheet's columns mean and what it would do. Accepting does that, as one undo step.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    SheetDialog(Document& document, sheet::MoveSheet sheet, const QString& name, QWidget& parent);

private:
    QLayout* options();
    /// Imports into the preset as it is now, since its file may be reloaded while this is open.
    void refresh();
    void listMoves(const sheet::SheetImport& imported);

    Document& m_document;
    sheet::MoveSheet m_sheet;
    sheet::SheetOptions m_options;
    Preset m_result;
    QLabel* m_verdict;
    QComboBox* m_boss;
    QLineEdit* m_scale;
    QCheckBox* m_removesDisplaced;
    QTreeWidget* m_moves;
    QLabel* m_notes;
    std::vector<sheet::MoveSheet::Column> m_guessed; ///< As the headers and cells suggested.
    QPushButton* m_import = nullptr;
};

} // namespace golem
