#pragma once

#include <QDialog>

namespace golem {

/// The README and its pages, from the program's resources.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget& parent);
};

} // namespace golem
