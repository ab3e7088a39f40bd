#pragma once

#include "app/duel/timeline/PlanLayout.h"

class QPainter;

namespace golem {

class Document;

/// Draws and describes the items of a PlanLayout.
struct PlanPicture {
    const Document& document;
    const PlanLayout& layout;

    /// `hovered` is a button or caption under the pointer, or a bar whose end is; it may be null.
    void paint(QPainter& painter, const PlanItem* hovered, bool dragging) const;
    QString details(const PlanItem& item) const;
    /// The field that a click on the item selects; empty if there is none.
    std::string fieldOf(const PlanItem& item) const;

private:
    QString lengthText(Span span) const;
    QString barDetails(const PlanItem& item) const;
    QString windowDetails(const PressWindow& window) const;
    void paintGutter(QPainter& painter, const PlanItem& item, bool hovered) const;
    void paintInLanes(QPainter& painter, const PlanItem& item, bool hovered) const;
    void paintBar(QPainter& painter, const PlanItem& item) const;
    void paintWindow(QPainter& painter, const PlanItem& item) const;
    void paintGrip(QPainter& painter, const PlanItem& item, bool dragging) const;
};

} // namespace golem
