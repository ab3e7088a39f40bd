#pragma once

#include "app/play/scene/FightModel.h"
#include "game/duel/lab/Clip.h"

#include <QVariantList>

namespace golem {

/// One of the lab's two fights, with its caption and its strip. No log or list of fights hears of it.
class LabSide : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the Lab")
    Q_PROPERTY(golem::FightModel* fight READ fight CONSTANT)
    Q_PROPERTY(QString summary READ summary NOTIFY told)
    Q_PROPERTY(QString caption READ caption NOTIFY told)
    Q_PROPERTY(Tone tone READ tone NOTIFY told)
    /// In a replay, a hit clear of its drawing has just landed, and nothing should cover the evidence.
    Q_PROPERTY(bool revealing READ revealing NOTIFY told)
    /// Each has a label, a mark, a Tone, whether it is an `opening`, a colour of its own or none, and `from`
    /// and `to` in shares of the strip.
    Q_PROPERTY(QVariantList blocks READ blocks NOTIFY blocksChanged)
    /// The gaps to point out. Each has a label, `from` and `to`.
    Q_PROPERTY(QVariantList gaps READ gaps NOTIFY blocksChanged)
    Q_PROPERTY(bool timesGaps READ timesGaps NOTIFY told)
    /// In shares of the strip.
    Q_PROPERTY(double playhead READ playhead NOTIFY moved)

public:
    enum Tone { Plain, Good, Bad };
    Q_ENUM(Tone)

    LabSide();

    FightRunner& runner() { return m_runner; }
    FightModel* fight() { return &m_fight; }
    QString summary() const { return m_summary; }
    QString caption() const { return m_caption; }
    Tone tone() const { return m_tone; }
    bool revealing() const;
    QVariantList blocks() const { return m_blocks; }
    QVariantList gaps() const { return m_gaps; }
    bool timesGaps() const { return m_story.focus() == lab::Story::Focus::Gaps; }
    double playhead() const;
    bool animating() const { return m_runner.animating(); }

    // Each of these leaves it paused at the beginning.
    /// `length` is the longer of the two clips', so that both strips have one scale.
    void watch(const lab::Clip& clip, Tick length);
    void rewind();
    /// For a person, from a log with no inputs.
    void play(const FightLog& log, lab::Story::Focus focus);

signals:
    void told();
    void blocksChanged();
    void moved();

private:
    void show(const lab::Clip& clip, Tick length);
    Span shownTicks() const;
    void tell();
    void layOutStrip();

    FightRunner m_runner;
    FightModel m_fight{m_runner};
    lab::Story m_story;
    Tick m_begin = 0;
    Tick m_stripLength = 1;
    Span m_laidOut;
    QString m_summary;
    QString m_caption;
    Tone m_tone = Plain;
    QVariantList m_blocks;
    QVariantList m_gaps;
};

} // namespace golem
