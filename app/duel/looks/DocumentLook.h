#pragma once

#include "app/duel/looks/BossLook.h"

namespace golem {

class Document;

/// The look of a document's playable preset, for the studio's tools. It also takes up a newly chosen model.
class DocumentLook : public BossLook {
    Q_OBJECT

public:
    /// Made when it is first asked for. It lasts as long as the document.
    static DocumentLook& of(const Document& document);

    explicit DocumentLook(Document& document);

    /// Reads the file in the background, and then makes it the boss as one undo step, whether or not it could
    /// be read.
    void choose(const QString& file);

signals:
    /// For whoever is looking at the game: what is being read, or why it is not shown.
    void notice(const QString& message);

private:
    void takeChosen();
    void tellOfProblem();

    Document& m_document;
    std::shared_ptr<WatchedModel> m_chosen; ///< While it is being read.
    QString m_told;
};

/// Empty if it is shown as it should be.
QString problemWith(const WatchedModel& model);

} // namespace golem
