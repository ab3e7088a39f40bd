#pragma once

#include "app/common/background/Worker.h"
#include "app/duel/lab/DifferenceList.h"
#include "game/duel/lab/Clip.h"

#include <QStringList>

namespace golem {

class Document;
class FightRunner;

/// "Compare your own": which two presets stand side by side, and who plays them. It only reads the document.
class Comparison : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the Lab")
    /// What is chosen for each Choice.
    Q_PROPERTY(QStringList chosen READ chosen NOTIFY changed)
    /// A stand-in plays, so there are other seeds.
    Q_PROPERTY(bool seeded READ seeded NOTIFY changed)
    /// Why the last choice was refused, or why nothing can be shown.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(golem::DifferenceList* differences READ differences CONSTANT)

public:
    enum Choice { Before, After, PlayedBy };
    Q_ENUM(Choice)

    /// `game` holds the last fight.
    Comparison(const Document& document, const FightRunner& game);

    QStringList chosen() const;
    bool seeded() const { return std::holds_alternative<lab::StandInSetup>(m_performer); }
    QString problem() const { return m_problem; }
    DifferenceList* differences() { return &m_differences; }

    /// While it is active, it follows the document and works in the background.
    void setActive(bool active);
    /// The open preset against its last save.
    void useLastSave();

    // Each of these leaves things as they were if it is refused.
    /// `source` is a built-in's name or a file.
    void usePreset(Choice side, const QString& source);
    void useReplay(const QString& path);
    void useStandIn(StandInKind player, std::uint64_t seed);

    Q_INVOKABLE QStringList options(golem::Comparison::Choice choice);
    /// The place among them of what is chosen now, or 0 for a file or a recording.
    Q_INVOKABLE int placeOfChosen(golem::Comparison::Choice choice);
    /// `index` is a place in options().
    Q_INVOKABLE void choose(golem::Comparison::Choice choice, int index);
    Q_INVOKABLE void anotherSeed();

signals:
    void changed();
    /// The two fights are ready.
    void staged(const golem::lab::Pair& pair);
    /// There is nothing to show.
    void emptied();

private:
    struct Source {
        enum class Kind : std::uint8_t { Open, Saved, Other };

        Kind kind = Kind::Other;
        QString name;  ///< Of another preset,
        Preset preset; ///< as it was when chosen.
    };
    struct Option {
        QString label;
        std::function<void()> take;
    };

    std::vector<Option> optionsFor(Choice choice);
    std::vector<Option> performers();
    QString labelOf(const Source& source) const;
    const Preset& presetOf(const Source& source) const;
    void useLastFight();
    void useRecording(const FightLog& log, const QString& label);
    void attempt(const std::function<void()>& change);
    void restage();

    const Document& m_document;
    const FightRunner& m_game;
    std::array<Source, 2> m_sources{{{Source::Kind::Saved}, {Source::Kind::Open}}};
    lab::Performer m_performer;
    QString m_recording;
    QString m_problem;
    bool m_active = false;
    QTimer m_editsSettle;
    DifferenceList m_differences;
    Worker m_worker;
};

} // namespace golem
