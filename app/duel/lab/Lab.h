#pragma once

#include "app/duel/lab/Comparison.h"
#include "app/duel/lab/LabSide.h"

namespace golem {

/// The rules lab: two fights side by side and in step, either of which a person can take up.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    Q_PROPERTY(golem::LabSide* left READ left CONSTANT)
    Q_PROPERTY(golem::LabSide* right READ right CONSTANT)
    Q_PROPERTY(golem::Comparison* comparison READ comparison CONSTANT)
    /// Of the pages: one for each rule, then the comparison.
    Q_PROPERTY(QStringList titles READ titles CONSTANT)
    Q_PROPERTY(int page READ page NOTIFY changed)
    Q_PROPERTY(bool comparing READ comparing NOTIFY changed)
    /// The rule, or where a comparison begins if that is not the start.
    Q_PROPERTY(QString sentence READ sentence NOTIFY changed)
    /// Who plays a rule's moment.
    Q_PROPERTY(QString credit READ credit NOTIFY changed)
    /// One page alone, with no way to the others or to the title.
    Q_PROPERTY(bool solo MEMBER m_solo NOTIFY changed)
    Q_PROPERTY(Activity activity READ activity NOTIFY changed)
    /// The side that a person has taken up, or null.
    Q_PROPERTY(golem::LabSide* played READ played NOTIFY changed)
    Q_PROPERTY(bool fighting READ fighting NOTIFY changed)
    /// The comparison's lists stand in place of the fights.
    Q_PROPERTY(bool listing MEMBER m_listing NOTIFY changed)

public:
    enum Activity { Closed, Empty, Watching, GettingReady, Playing, Held, Finished };
    Q_ENUM(Activity)

    Lab(const Document& document, const FightRunner& game);

    LabSide* left() { return &m_sides.front(); }
    LabSide* right() { return &m_sides.back(); }
    Comparison* comparison() { return &m_comparison; }
    static QStringList titles();
    int page() const { return m_page; }
    bool comparing() const;
    QString sentence() const;
    QString credit() const;
    Activity activity() const { return m_activity; }
    bool shown() const { return m_activity != Closed; }
    LabSide* played() const { return m_played; }
    /// The fight that has the sound and the controls: the one being played, or else the right.
    FightRunner& foreground() { return (m_played ? m_played : right())->runner(); }
    /// The keys belong to the hero.
    bool fighting() const { return m_activity == GettingReady || m_activity == Playing; }

    void setSolo(bool solo);
    /// The lab's fights are drawn as this one is.
    void lookLike(const FightModel& fight);
    /// For a side that is played.
    void setGameSpeed(double speed) { m_gameSpeed = speed; }
    /// From now on it starts again as soon as either side ends, as a benchmark needs.
    void demonstrate() { m_demonstrating = true; }

    /// Call once a frame, after delivering input.
    void advance(Moment now);
    bool animating() const;

    /// Counts round from the last page to the first.
    Q_INVOKABLE void open(int page);
    /// The open preset against its last save.
    void compare();
    Q_INVOKABLE void close();
    Q_INVOKABLE void replay();
    Q_INVOKABLE void play(golem::LabSide* side);
    /// Holds a side that is being played, until resume().
    void interrupt();
    Q_INVOKABLE void resume();
    Q_INVOKABLE void showLists(bool shown);
    /// Esc: from play or the lists to the two fights, and from those out of the lab.
    Q_INVOKABLE void back();

signals:
    void changed();

private:
    void show(const lab::Pair& pair);
    void become(Activity activity);
    void goOn();

    std::array<LabSide, 2> m_sides;
    Comparison m_comparison;
    lab::Pair m_pair;
    QTimer m_rest; ///< Runs while the picture stands still for a moment, and then calls goOn().
    LabSide* m_played = nullptr;
    Activity m_activity = Closed;
    int m_page = 0;
    double m_gameSpeed = 1;
    bool m_solo = false;
    bool m_listing = false;
    bool m_demonstrating = false;
};

} // namespace golem
