#pragma once

#include <QDialog>

class QComboBox;
class QLabel;
class QTableWidget;

namespace golem {

class HitLogKeeper;

/// Chooses the tester, and shows, exports and resets the hit log.
class HitLogDialog : public QDialog {
    Q_OBJECT

public:
    explicit HitLogDialog(HitLogKeeper& hitLog, QWidget* parent = nullptr);

    /// A failure is shown in the dialog.
    void exportTo(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listChoices();
    void fillTable();
    void askWhereToExport();
    void askToReset();

    HitLogKeeper& m_hitLog;
    QComboBox* m_tester;
    QComboBox* m_tuning;
    QLabel* m_summary;
    QTableWidget* m_table;
    QLabel* m_notice;
    QPushButton* m_export = nullptr;
    QPushButton* m_reset = nullptr;
};

} // namespace golem
