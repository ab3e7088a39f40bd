#pragma once

#include "app/common/settings/SettingTable.h"
#include "app/play/input/MenuInput.h"

#include <QAbstractListModel>

#include <variant>
#include <vector>

namespace golem {

class Controls;
class Settings;

/// The settings screen: its pages of rows, the cursor in them, and rebinding.
class SettingsList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    Q_PROPERTY(int page READ page WRITE setPage NOTIFY cursorMoved)
    /// -1 on the page tabs.
    Q_PROPERTY(int row READ row NOTIFY cursorMoved)
    /// Which of a binding row's cells.
    Q_PROPERTY(int slot READ slot NOTIFY cursorMoved)
    Q_PROPERTY(bool onBinding READ onBinding NOTIFY cursorMoved)
    Q_PROPERTY(bool capturing READ capturing NOTIFY cursorMoved)
    /// About the row, or about what was just done there.
    Q_PROPERTY(QString help READ help NOTIFY cursorMoved)

public:
    enum Page { GeneralPage, KeyboardPage, PadPage };
    enum Kind { Slider, Choice, Binding, Command };
    Q_ENUM(Kind)
    enum Role { LabelRole = Qt::UserRole, KindRole, ValueRole, ShareRole, CellsRole };

    SettingsList(Settings& settings, Controls& controls);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    int page() const { return m_page; }
    void setPage(int page);
    int row() const { return m_row; }
    int slot() const { return m_slot; }
    bool onBinding() const { return m_row >= 0 && std::holds_alternative<Action>(m_rows.at(m_row)); }
    bool capturing() const { return m_capturing; }
    QString help() const;

    Q_INVOKABLE void select(int row, int slot);
    /// Back is left to the screen.
    Q_INVOKABLE void take(golem::MenuInput::Step step);
    /// Sets the selected slider; `share` runs from 0 to 1.
    Q_INVOKABLE void slide(double share);

signals:
    void cursorMoved();

private:
    struct Reset {};
    using Row = std::variant<Setting, Action, Reset>;

    static std::vector<Row> rowsOn(int page);
    Hardware hardware() const { return m_page == PadPage ? Hardware::Pad : Hardware::Keyboard; }
    QVariant settingData(Setting setting, int role) const;
    QStringList cellsOf(Action action) const;
    void adjust(int direction);
    void activate();
    void capture(Hardware from, int code);
    void bind(int code);
    void say(const QString& remark, bool capturing = false);

    Settings& m_settings;
    Controls& m_controls;
    int m_page = GeneralPage;
    std::vector<Row> m_rows = rowsOn(GeneralPage);
    int m_row = 0;
    int m_slot = 0;
    bool m_capturing = false;
    QString m_remark;
};

} // namespace golem
