#pragma once

#include <QDialog>

namespace golem {

class Document;
struct TableImport;

/// Shows what a table would change. Accepting applies all of it as one undo step.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Document& document, const TableImport& imported, const QString& fileName, QWidget& parent);
};

} // namespace golem
