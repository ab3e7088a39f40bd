#pragma once

#include <QFrame>

#include <string>

class QLabel;

namespace golem {

class Document;

/// What a field means, its range and its path. The height is fixed, so that the list above stays still.
class HelpPanel : public QFrame {
public:
    explicit HelpPanel(const Document& document);

    /// With no such field it explains the inspector itself.
    void describe(const std::string& path);

private:
    const Document& m_document;
    QLabel* m_title;
    QLabel* m_range;
    QLabel* m_help;
    QLabel* m_path;
};

} // namespace golem
