#pragma once

#include <QWidget>

#include <optional>

namespace golem {

/// A slider from 0 to 1 for the mouse alone: it never takes the keyboard from the game, nor the wheel
/// from the list it stands in.
class ValueSlider : public QWidget {
    Q_OBJECT

public:
    explicit ValueSlider(const QColor& colour, QWidget* parent = nullptr);

    /// `mark` is where the saved value lies, if that is elsewhere.
    void showShare(double share, std::optional<double> mark);
    bool held() const { return m_held; }

signals:
    void grabbed();
    void moved(double share);
    void released();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    double xOf(double share) const;
    void letGo();

    QColor m_colour;
    double m_share = 0;
    std::optional<double> m_mark;
    double m_dragShare = 0;
    double m_lastX = 0;
    bool m_held = false;
};

} // namespace golem
