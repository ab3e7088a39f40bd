#pragma once

#include "game/duel/analysis/TesterResults.h"

#include <QObject>

class QWidget;

namespace golem {

class Document;
class HitLogKeeper;
class PresetFiles;

/// The round trip with testers: the folder that goes out, the file that each sends back, and what they hold.
class Testers : public QObject {
    Q_OBJECT

public:
    Testers(QWidget& window, Document& document, PresetFiles& files)
        : m_window(window), m_document(document), m_files(files) {}

    // Each of these asks for its files, and shows any error.
    void pack();
    void saveResults(const HitLogKeeper& hitLog, const std::string& presetHash);
    void chooseResults();

    /// A file that cannot be read is named in news(), and the others are still taken.
    void addResults(const QStringList& paths);
    void clear();

    const TesterResults& results() const { return m_results; }
    /// What became of the files that were last added.
    const QStringList& news() const { return m_news; }

signals:
    void changed();
    /// A few words on something that went well.
    void done(const QString& what);

private:
    QWidget& m_window;
    Document& m_document;
    PresetFiles& m_files;
    TesterResults m_results;
    QStringList m_news;
};

} // namespace golem
