#pragma once

#include "game/formats/tables/TableImport.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace golem {

class Document;

/// Shows what a table would change. Accepting makes those changes, and no others, as one undo step.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Document& document, const TableImport& imported, const QString& fileName, QWidget& parent);

private:
    /// Makes the table's changes to the preset as it is now, since its file may be reloaded while this is
    /// open.
    void refresh();

    Document& m_document;
    TableImport m_asked;
    Preset m_result;
    QString m_fileName;
    QLabel* m_heading;
    QTreeWidget* m_list;
    QPushButton* m_import = nullptr;
};

} // namespace golem
