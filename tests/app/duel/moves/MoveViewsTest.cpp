#include "app/common/document/Document.h"
#include "app/duel/choices/ChoiceChart.h"
#include "app/duel/moves/MoveFloor.h"
#include "app/duel/moves/MovePage.h"
#include "app/duel/moves/MoveTracks.h"
#include "app/duel/scene/effects/Outlines.h"
#include "app/studio/timeline/TimelinePanel.h"
#include "game/duel/DuelFight.h"
#include "game/fight/models/FightRunner.h"
#include "tests/app/studio/inspector/Bench.h"
#include "tests/support/EveryMove.h"

#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

using namespace golem;
using namespace golem::test;

namespace {

struct MoveDesk {
    explicit MoveDesk(const Preset& preset) : document(preset) {
        panel.resize(1300, 420);
        panel.show();
        QCoreApplication::processEvents();
    }

    QStringList tabsShown() const {
        QStringList names;
        for (int tab = 0; tab < tabs.count(); ++tab)
            if (tabs.isTabVisible(tab))
                names << tabs.tabText(tab);
        return names;
    }

    template <typename View>
    View& open(const QString& name, const std::string& selection) {
        document.select(selection);
        for (int tab = 0; tab < tabs.count(); ++tab)
            if (tabs.tabText(tab) == name)
                tabs.setCurrentIndex(tab);
        QCoreApplication::processEvents();
        return *panel.findChild<View*>();
    }

    void drag(QWidget* widget, QPointF from, QPointF to) {
        QWindow* window = panel.windowHandle();
        const QPoint start = widget->mapTo(&panel, from.toPoint());
        const QPoint end = widget->mapTo(&panel, to.toPoint());
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        for (const QPoint point : {(start + end) / 2, end})
            QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, {}, point);
        QTest::mouseRelease(window, Qt::LeftButton, {}, end);
    }

    double number(const char* path) const { return document.preset().number(path); }

    Document document;
    FightRunner runner{document.playable()};
    TimelinePanel panel{document, runner};
    QTabBar& tabs = *panel.findChild<QTabBar*>();
};

QRectF barOf(const MoveTracks& tracks, const std::string& path) {
    return tracks.areaOf(*std::ranges::find(tracks.bars().bars, path, &MoveBar::path));
}

} // namespace

class MoveViewsTest : public QObject {
    Q_OBJECT

private slots:
    void theNewViewsAppearOnceAPresetUsesThem() {
        QCOMPARE(MoveDesk(builtInPreset("classic")).tabsShown(), QStringList({"Plan", "States", "Fight"}));
        QCOMPARE(MoveDesk(builtInPreset("blank")).tabsShown().size(), 4);
        const QStringList all = MoveDesk(everyMove()).tabsShown();
        QVERIFY(all.contains("Move") && all.contains("Choice"));
    }

    void classicOffersTheRestUnderAdd() {
        Bench bench;
        QCOMPARE(bench.listed().filter(QRegularExpression("guard|stamina|heal[.]|poise|order|pose|mercy")),
                 QStringList());
        QTest::mouseClick(bench.inspector.findChild<QWidget*>("addHeader"), Qt::LeftButton);
        const Preset before = bench.document.preset();
        for (const QString title : {"Custom attack", "Follow-up", "Attack choice", "Poise", "Stamina",
                                    "Guard and parry", "Healing", "Uneven swings"}) {
            QCoreApplication::processEvents();
            const QList<QPushButton*> buttons = bench.inspector.findChildren<QPushButton*>();
            const auto button = std::ranges::find_if(
                buttons, [&](auto* each) { return each->isVisible() && each->text() == title; });
            QVERIFY2(button != buttons.end(), qPrintable(title));
            (*button)->click();
            QVERIFY(bench.document.problems().empty());
            QVERIFY2(bench.row(bench.document.selection()), qPrintable(title));
        }
        QCOMPARE(bench.document.undoStack().count(), 8);
        bench.document.undoStack().setIndex(0);
        QVERIFY(bench.document.preset() == before);
    }

    void aHitIsDraggedByFramesAndStaysInItsStrike() {
        MoveDesk desk(everyMove({"frameRate=10"}));
        auto& tracks = desk.open<MoveTracks>("Move", "attacks.string.kind");
        const QPointF second(tracks.scale().toX(120) - tracks.scale().toX(0), 0);
        QRectF bar = barOf(tracks, "attacks.string.hits.1.at");
        desk.drag(tracks.viewport(), bar.center(), bar.center() + second * 0.32);
        QCOMPARE(desk.number("attacks.string.hits.1.at"), 1.4);
        QCOMPARE(desk.document.undoStack().count(), 1);

        bar = barOf(tracks, "attacks.string.hits.1.at");
        const QPointF end(bar.right(), bar.center().y());
        desk.drag(tracks.viewport(), end, end + second * 0.2);
        QCOMPARE(desk.number("attacks.string.hits.1.active"), 0.3);

        bar = barOf(tracks, "attacks.string.hits.1.warning");
        const QPointF start(bar.left(), bar.center().y());
        desk.drag(tracks.viewport(), start, start + second * 0.2);
        QCOMPARE(desk.number("attacks.string.hits.1.warning"), 0.5);

        bar = barOf(tracks, "attacks.string.hits.2.at");
        desk.drag(tracks.viewport(), bar.center(), bar.center() + second * 0.7);
        QCOMPARE(desk.number("attacks.string.hits.2.at"), 2.6);
    }

    void aShapeIsMovedAndSizedOnTheFloor() {
        MoveDesk desk(builtInPreset("blank"));
        auto& floor = desk.open<MoveFloor>("Move", "attacks.swipe.hits.0.at");
        const auto pull = [&](const std::string& field, Vec2 by) {
            const auto handles = floor.handles();
            const Vec2 at =
                std::ranges::find(handles, "attacks.swipe.hits.0." + field, &MoveFloor::Handle::path)->at;
            desk.drag(&floor, floor.pointOf(at), floor.pointOf(at + by));
        };
        pull("radius", {0, 1});
        QVERIFY(std::abs(desk.number("attacks.swipe.hits.0.radius") - 6) < 0.15);
        pull("forward", {0, 1.5});
        QVERIFY(std::abs(desk.number("attacks.swipe.hits.0.forward") - 1.5) < 0.15);
    }

    void aLaneCountsCooldownAndStamina() {
        const auto rollsGetThrough = [](const Names& more) {
            Names settings{
                R"(attacks.swipe.hits=[{"shape": "disc", "radius": 30}, {"at": 0.9, "shape": "disc", "radius": 30}])",
                "attacks.swipe.strike=1"};
            settings.insert(settings.end(), more.begin(), more.end());
            MoveDesk desk(loadPreset("blank", settings));
            const AttackWindows& answers = desk.open<MoveTracks>("Move", "attacks.swipe.kind").answers();
            return std::ranges::count(answers.windows, Answer::RollThrough, &PressWindow::answer) > 0;
        };
        QVERIFY(rollsGetThrough({}));
        QVERIFY(!rollsGetThrough({"hero.dodge.cooldown=2"}));
        QVERIFY(!rollsGetThrough({"hero.stamina.max=50", "hero.dodge.cost=40"}));
    }

    void eachAnswerToOneBlowWorksByItself() {
        MoveDesk desk(loadPreset("blank", {"hero.guard.enabled=true", "hero.guard.parry=0.2"}));
        const auto windows = desk.open<MoveTracks>("Move", "attacks.swipe.kind").answers().windows;
        const auto spanOf = [&](Answer answer) {
            return std::ranges::find(windows, answer, &PressWindow::answer)->span;
        };
        // It is live from tick 144 to 155, and a roll is invulnerable for 48.
        QCOMPARE(spanOf(Answer::RollThrough), (Span{108, 145}));
        QCOMPARE(spanOf(Answer::Parry), (Span{121, 145}));
        QCOMPARE(spanOf(Answer::Block).end, 145);
    }

    void thePreviewPlaysTheAttackAgainstADummy() {
        MoveDesk desk(everyMove());
        const auto buttons = desk.open<MovePage>("Move", "attacks.volley.kind").findChildren<QToolButton*>();
        (*std::ranges::find(buttons, QString("Preview"), &QToolButton::text))->click();
        QVERIFY(desk.runner.rehearsing());
        const Fight& fight = desk.runner.fight();
        const Event hit = *std::ranges::find(fight.events(), EventType::Hit, &Event::type);
        QCOMPARE(duel::tuningOf(fight).attackNames[hit.attack], "volley");
        desk.open<MovePage>("Plan", "attacks.volley.kind");
        QVERIFY(!desk.runner.rehearsing());
    }

    void aCarriedHitsMarkHoldsAllThatItCrosses() {
        for (const Shape& first :
             {Shape::sector({}, {0, 1}, 4, 120), Shape::strip({}, {1, 0}, 6, 1.2), Shape::disc({}, 2)}) {
            Shape last = first;
            last.origin = {0, 6};
            QPolygonF mark;
            for (const art::Point point : art::sweptOutline(first, last))
                mark << QPointF(point.x(), point.z());
            for (int step = 0; step <= 10; ++step) {
                last.origin = {0, 0.6 * step};
                for (const float across : {0.02F, 0.5F, 0.98F}) {
                    const art::Point spot = art::spotIn(last, 0.95F, across);
                    QVERIFY(mark.containsPoint({spot.x(), spot.z()}, Qt::OddEvenFill));
                }
            }
        }
    }

    void rangesAndWeightsAreDragged() {
        MoveDesk desk(everyMove());
        auto& chart = desk.open<ChoiceChart>("Choice", "stages.1.order");
        QCOMPARE(chart.stage(), 1);
        QCOMPARE(chart.bands().front().chances[0], 0.6);
        const QRectF range = chart.rangeArea(3);
        desk.drag(&chart, {range.left(), range.center().y()}, {chart.xOf(6), range.center().y()});
        QCOMPARE(desk.number("stages.1.choices.3.minRange"), 6);
        const auto hole = std::ranges::find_if(chart.bands(), &ChoiceBand::nothingFits);
        QVERIFY(hole != chart.bands().end());
        QCOMPARE(hole->range, (duel::Range{5, 6}));
        QVERIFY(chart.detailsAt({chart.xOf(5.5), 30}).contains("nothing fits"));

        const QPointF weight = chart.weightArea(2).center();
        desk.drag(&chart, weight, weight + QPointF(30, 0));
        QVERIFY(desk.number("stages.1.choices.2.weight") > 1);
    }
};

GOLEM_SUITE(MoveViewsTest)
#include "MoveViewsTest.moc"
