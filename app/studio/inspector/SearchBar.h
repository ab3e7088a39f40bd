#pragma once

#include "game/preset/Preset.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace golem {

class Document;

/// The inspector's top line: which fields are listed, and whether times read as seconds or frames.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    explicit SearchBar(Document& document);

    bool filtering() const;
    /// Those whose label, section or path holds every word; failing that, those whose help does.
    std::vector<Slot> matches(const std::vector<Slot>& candidates) const;
    void clear();

signals:
    void filterChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* timeUnitButtons();

    Document& m_document;
    QLineEdit* m_box;
    QToolButton* m_changedOnly;
};

} // namespace golem
