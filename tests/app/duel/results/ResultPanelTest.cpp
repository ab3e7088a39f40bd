#include "app/duel/results/ResultModel.h"
#include "game/duel/DuelFight.h"
#include "tests/app/duel/results/PlayerSession.h"
#include "tests/support/Suites.h"

#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickView>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace golem;

namespace {

struct Screen {
    explicit Screen(const Preset& preset = builtInPreset("classic")) : game(folder.filePath("log"), preset) {}

    /// As tall as the panel wants, within `room`.
    bool show(QSize room, double unit) {
        view.emplace();
        view->engine()->addImportPath("qrc:/qt/qml");
        view->setInitialProperties({{"results", QVariant::fromValue(&results)}, {"unit", unit}});
        view->setResizeMode(QQuickView::SizeRootObjectToView);
        view->setSource(QUrl("qrc:/qt/qml/Golem/Ui/results/ResultPanel.qml"));
        if (!view->rootObject())
            return false;
        view->rootObject()->setWidth(room.width());
        view->resize(room.width(), std::min(room.height(), int(view->rootObject()->implicitHeight())));
        view->show();
        return QTest::qWaitForWindowExposed(&*view) && !view->grabWindow().isNull();
    }

    /// Dodges and counters `slams` times, then stands still.
    void play(int slams) {
        game.runner.start();
        for (const Fight& fight = game.runner.fight(); slams > 0 && !fight.over(); --slams) {
            while (duel::worldOf(fight).boss.phase != Phase::Strike)
                game.frames.next();
            const Tick lands = duel::worldOf(fight).boss.phaseSpan.end;
            game.frames.playTo(lands - 5);
            game.frames.press(Button::Dodge);
            game.frames.playTo(lands + 5);
            game.frames.press(Button::Counter);
            game.frames.playTo(lands + 10);
        }
        game.frames.playToEnd();
    }

    QString text(const char* property) const { return results.property(property).toString(); }

    QTemporaryDir folder;
    test::PlayerSession game;
    ResultModel results{game.runner, game.hitLog};
    std::optional<QQuickView> view;
};

QList<QQuickItem*> textsIn(QQuickItem* item) {
    QList<QQuickItem*> texts;
    if (item->isVisible() && item->inherits("QQuickText"))
        texts << item;
    for (QQuickItem* child : item->childItems())
        texts << textsIn(child);
    return texts;
}

} // namespace

class ResultPanelTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QQuickWindow::setGraphicsApi(QSGRendererInterface::Software); }
    void init() { QTest::failOnWarning(QRegularExpression("\\.qml")); }

    void itComparesAnAttemptWithEarlierOnes() {
        Screen screen;
        screen.play(0);
        QCOMPARE(screen.text("time"), "0:20.5");
        QCOMPARE(screen.text("hitCount"), "4");
        QCOMPARE(screen.text("worstAttack"), "SLAM");
        QCOMPARE(screen.text("worstAttackNote"), "hit 4 of 5 · 112 damage");
        screen.play(3);
        QCOMPARE(screen.text("blowCount"), "3");
        QCOMPARE(screen.text("progressNote"), "Your best yet");
        screen.play(1);
        QCOMPARE(screen.text("attemptLabel"), "ATTEMPT 3");
        QCOMPARE(screen.text("progressNote"), "Your best is 54%");
        const auto progress = screen.results.property("progress").value<QList<qreal>>();
        QCOMPARE(progress.size(), 3);
        QCOMPARE(progress[2], 0.18);

        screen.game.runner.review(screen.game.runner.fight().log());
        screen.game.runner.seek(longestFight);
        QCOMPARE(screen.text("attemptLabel"), "PRACTICE");
    }

    void aHitOpensByKeysMouseOrTouch() {
        Screen screen;
        screen.play(0);
        QSignalSpy chosen(&screen.results, &ResultModel::momentChosen);
        QVERIFY(screen.results.moveSelection(-1));
        screen.results.openSelected();
        QCOMPARE(chosen.takeLast()[0].toInt(), 2460);
        QVERIFY(!screen.results.moveSelection(1));
        screen.results.openSelected();
        QVERIFY(chosen.isEmpty());

        QVERIFY(screen.show({820, 400}, 1));
        const QPoint firstRow =
            screen.view->rootObject()->findChild<QQuickItem*>("lessons")->mapToScene({200, 20}).toPoint();
        QTest::mouseClick(&*screen.view, Qt::LeftButton, {}, firstRow);
        QTRY_COMPARE(chosen.size(), 1);
        QCOMPARE(chosen[0][0].toInt(), 876);
        const std::unique_ptr<QPointingDevice> finger(QTest::createTouchDevice());
        QTest::touchEvent(&*screen.view, finger.get()).press(0, firstRow + QPoint(0, 52));
        QTest::touchEvent(&*screen.view, finger.get()).release(0, firstRow + QPoint(0, 52));
        QTRY_COMPARE(chosen.size(), 2);
        QCOMPARE(chosen[1][0].toInt(), 1404);
    }

    void everythingFits_data() {
        QTest::addColumn<QSize>("room");
        QTest::addColumn<double>("unit");
        QTest::addColumn<int>("hits");
        for (const int hits : {0, 1, 4, 40}) {
            QTest::addRow("wide-%d", hits) << QSize(820, 340) << 1.0 << hits;
            QTest::addRow("phone-%d", hits) << QSize(381, 400) << 0.78 << hits;
            QTest::addRow("studio-%d", hits) << QSize(600, 170) << 0.5 << hits;
        }
    }

    void everythingFits() {
        QFETCH(QSize, room);
        QFETCH(double, unit);
        QFETCH(int, hits);
        Screen screen(
            hits == 40
                ? withSettings(builtInPreset("trial"), {"hero.health=510", "boss.startHealth=0.3"})
                : withSettings(builtInPreset("classic"), {hits == 1 ? "hero.health=1" : "hero.health=100"}));
        for (int attempt = 0; attempt < 3; ++attempt)
            screen.play(hits == 40 ? 0 : hits == 0 ? 2 * attempt + 2 : attempt + 1);
        QVERIFY(std::abs(screen.results.hitCount() - hits) <= hits / 20);
        QVERIFY(screen.show(room, unit));
        screen.results.moveSelection(-1);

        const auto* list = screen.view->rootObject()->findChild<QQuickItem*>("lessons");
        QVERIFY(hits == 0 || list->height() >= std::round(48 * unit));
        QStringList shown;
        for (const QQuickItem* text : textsIn(screen.view->rootObject())) {
            const QString words = text->property("text").toString();
            shown << words;
            const QRectF box = text->mapRectToScene(text->boundingRect());
            QVERIFY2(!text->property("truncated").toBool(), qPrintable(words));
            QVERIFY2(list->isAncestorOf(text) || QRectF({}, screen.view->size()).contains(box),
                     qPrintable(words));
        }
        QVERIFY(shown.contains("ATTEMPT 3"));
        QCOMPARE(shown.contains("HURT MOST"), hits > 0);
    }
};

GOLEM_SUITE(ResultPanelTest)
#include "ResultPanelTest.moc"
