#pragma once

#include <QListWidget>

namespace golem {

class Document;
class PlanView;

/// The preset's attacks, beside the Plan view, for dragging into its patterns.
class AttackPalette : public QListWidget {
    Q_OBJECT

public:
    AttackPalette(Document& document, PlanView& plan, QWidget* parent = nullptr);

private:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void list();
    void followSelection();
    void showCurrentFields();
    void appendCurrent();
    QPointF overPlan(const QMouseEvent& event) const;

    Document& m_document;
    PlanView& m_plan;
    QWidget* m_header;
};

} // namespace golem
