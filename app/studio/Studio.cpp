#include "app/studio/Studio.h"

#include "app/document/Document.h"
#include "game/formats/PresetFile.h"
#include "game/models/FightRunner.h"

namespace golem {

Studio::Studio(QMainWindow& window, Document& document, FightRunner& runner)
    : m_window(window), m_document(document), m_runner(runner) {
    connect(&document, &Document::aboutToLoad, this, [this] { m_runner.wait(); });
    connect(&document, &Document::playableChanged, this,
            [this] { m_runner.setPreset(m_document.playable()); });
}

void Studio::setShown(bool shown) {
    m_shown = shown;
}

bool Studio::confirmClose() {
    return !m_document.modified();
}

bool Studio::open(const QString& source) {
    m_document.load(loadPreset(source), source);
    return true;
}

} // namespace golem
