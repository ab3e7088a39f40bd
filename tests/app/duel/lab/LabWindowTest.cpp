#include "app/common/settings/Codes.h"
#include "app/studio/replays/RecentFights.h"
#include "game/duel/lab/Tricks.h"
#include "tests/app/main/Player.h"
#include "tests/app/play/input/VirtualPad.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QQuickItem>
#include <QQuickView>

using namespace golem;
using namespace golem::test;

namespace {

Lab& labOf(Player& player) {
    return *player.game().lab();
}

bool becomes(Player& player, Lab::Activity activity) {
    return eventually([&] { return labOf(player).activity() == activity; });
}

bool movesRight(LabSide& side) {
    return eventually([&] {
        const std::vector<Input>& inputs = side.runner().fight().log().inputs;
        return !inputs.empty() && inputs.back() == Input().move(1, 0);
    });
}

bool isMoss(QColor colour) {
    return colour.green() > colour.red() + 25 && colour.green() > colour.blue() + 40;
}

/// The first visible text that is cut short or leaves the window; else empty.
QString clippedBelow(const QQuickItem& item) {
    if (!item.isVisible())
        return {};
    const QRectF window(QPointF(-1, -1), item.window()->size() + QSize(2, 2));
    if (item.inherits("QQuickText") &&
        (item.property("truncated").toBool() || !window.contains(item.mapRectToScene(item.boundingRect()))))
        return item.property("text").toString();
    for (const QQuickItem* child : item.childItems())
        if (QString text = clippedBelow(*child); !text.isEmpty())
            return text;
    return {};
}

class LabWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { xdotool("key shift"); }

    void everyRuleFitsAndDrawsBothFights_data() {
        QTest::addColumn<bool>("stacked");
        QTest::newRow("720x480") << false;
        QTest::newRow("375x667") << true;
    }

    void everyRuleFitsAndDrawsBothFights() {
        QFETCH(const bool, stacked);
        Player player(QString("--trick phases --size ") + QTest::currentDataTag());
        for (const lab::Trick& trick : lab::tricks()) {
            QVERIFY(player.sees(QString::fromUtf8(trick.sentence)));
            const QRect left = player.placeOf("leftSide");
            const QRect right = player.placeOf("rightSide");
            QVERIFY(stacked ? left.bottom() < right.top() : left.right() < right.left());
            QVERIFY(right.bottom() < player.placeOf("Replay").top());
            for (const QRect side : {left, right})
                QVERIFY(eventually([&] { return player.shareOf(side, isMoss) > 0.001; }));
            QCOMPARE(clippedBelow(*player.window().view().quickView().rootObject()), "");
            QCOMPARE(player.find("scorePanel") != nullptr, trick.id == "fair-arena");
            xdotool("key Tab");
        }
        QVERIFY(player.sees("Another seed"));
    }

    void keysPlayASideAndLeaveNoTrace() {
        Player player("--size 720x480");
        const Preset open = player.window().document().preset();
        player.click("The Five Rules");
        QVERIFY(player.reaches(Screens::LabMenu));
        player.click("tab2");
        QVERIFY(player.sees("Open for 0.5 s: no hit lands"));
        player.click("Play without");
        QVERIFY(becomes(player, Lab::Playing));
        QVERIFY(player.placeOf("leftSide").contains(player.placeOf("DODGE")));
        xdotool("key space keydown d");
        QVERIFY(player.logs("jump") && movesRight(*labOf(player).left()));
        xdotool("keyup d");

        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(player.sees("PAUSED"));
        other.close();
        QVERIFY(eventually([&] { return player.window().isActiveWindow(); }));
        xdotool("key Return");
        QVERIFY(eventually([&] { return !player.logged("hit").isEmpty(); }));
        xdotool("key Escape");
        QVERIFY(becomes(player, Lab::Watching));
        xdotool("key Escape");
        QVERIFY(player.reaches(Screens::TitleMenu));

        QVERIFY(player.window().document().preset() == open && !player.window().document().modified());
        QVERIFY(player.game().hitLog().attempts().empty() && RecentFights::files().isEmpty());
        QCOMPARE(player.runner().fight().length(), 0);
    }

    void aPadTurnsThePagesAndPlays() {
        Player player("--trick phases --size 720x480");
        {
            VirtualPad pad(player.game().controls()->pads());
            pad.tap(pad::RightShoulder);
            QCOMPARE(labOf(player).page(), 1);
            QVERIFY(!player.placeOf("Play with").isEmpty());
            pad.tap(pad::Right);
            pad.tap(pad::A);
            QVERIFY(becomes(player, Lab::Playing));
            pad.tilt(1, 0);
            QVERIFY(movesRight(*labOf(player).right()));
        }
        QVERIFY(becomes(player, Lab::Held));
    }

    void aReplayTakesItsPlaceAndItComesBackWithItsTabs() {
        Player player("--trick phases --solo --size 720x480");
        QVERIFY(becomes(player, Lab::Watching));
        FightLog replay = FightLog::of(player.runner().preset());
        replay.inputs.resize(ticksPerSecond);
        player.runner().review(replay);
        QVERIFY(becomes(player, Lab::Closed));
        labOf(player).open(0);
        QVERIFY(player.sees("tab0"));
    }

    void aloneAndByTouch() {
        Player player("--trick fair-arena --solo --size 720x480");
        QVERIFY(player.sees("Fair arena"));
        QVERIFY(!player.find("tab0") && !player.find("JUMP"));
        xdotool("key Tab Escape");

        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        auto fingers = QTest::touchEvent(&player.window().view().quickView(), screen.get(), false);
        const auto tap = [&](const QString& text) {
            const QPoint at = player.placeOf(text).center();
            fingers.press(0, at).commit();
            fingers.release(0, at).commit();
        };
        tap("Play with");
        QVERIFY(becomes(player, Lab::Playing));
        QCOMPARE(labOf(player).page(), lab::trickNamed("fair-arena"));
        const QRect side = player.placeOf("rightSide");
        const QPoint stick = player.placeOf("touchStick").center();
        QVERIFY(side.contains(stick) && side.contains(player.placeOf("JUMP")));
        tap("JUMP");
        QVERIFY(player.logs("jump"));
        fingers.press(0, stick).commit();
        fingers.move(0, stick + QPoint(80, 0)).commit();
        QVERIFY(movesRight(*labOf(player).right()));
        fingers.release(0, stick + QPoint(80, 0)).commit();
        tap("Stop playing");
        QVERIFY(becomes(player, Lab::Watching));
    }

    void besideTheStudioNothingShowsThroughTheLists() {
        Player player("--studio --size 720x480");
        const QRect view(QPoint(), player.window().view().size());
        QVERIFY(eventually([&] { return player.shareOf(view, isMoss) > 0.005; }));
        labOf(player).compare();
        player.click("Differences");
        QVERIFY(player.sees("Fields that differ"));
        QVERIFY(
            eventually([&] { return player.shareOf(view, isMoss) < 0.002; })); // Gold text has green fringes.
        player.runner().play();
        QVERIFY(player.reaches(Screens::NoMenu));
    }

    void aComparisonKeepsNamesAsText() {
        Player player("classic --set name=<b>Mine --against classic --size 720x480");
        QVERIFY(player.sees("Name (Preset): Classic → <b>Mine"));
        QCOMPARE(player.find("<b>Mine, as it is now")->property("textFormat").toInt(), int(Qt::PlainText));
        player.click("choice2");
        player.click("The idle stand-in");
        QVERIFY(player.sees("idle, seed 1"));
        QVERIFY(eventually([&] { return labOf(player).left()->summary().startsWith("Defeat"); }));
        player.click("Differences");
        QVERIFY(player.sees("Classic  →  <b>Mine"));
        QVERIFY(player.sees("First-attempt wins, regular"));
    }

    void flagsThatMakeNoSenseAreRefused() {
        const auto refusal = [](std::vector<const char*> words) {
            words.insert(words.begin(), "golem-breaker");
            return refusalOf([&] { parseOptions(int(words.size()), words.data()); });
        };
        GOLEM_CONTAINS(refusal({"--trick", "phase"}), "--trick: must be phases, ");
        GOLEM_CONTAINS(refusal({"--solo"}), "--solo goes with --trick");
        GOLEM_CONTAINS(refusal({"--trick", "phases", "--player", "idle"}), "has its own");
        GOLEM_CONTAINS(refusal({"--against", "threefold"}), "only makes sense for a duel");
        GOLEM_CONTAINS(refusal({"--against", "missing.golem.json"}), "--against: missing.golem.json");
    }
};

} // namespace

GOLEM_WINDOW_SUITE(LabWindowTest)
#include "LabWindowTest.moc"
