#include "game/formats/TextFile.h"
#include "tests/app/main/Player.h"
#include "tests/support/Frames.h"
#include "tests/support/Suites.h"

#include <QSettings>

using namespace golem;
using namespace golem::test;

/// The Ascent and Free Fight in the real window, with real keys.
class ClimbTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetWhatWasStored(); }

    void theFirstGuardianWakesAndHealingIsTaught() {
        Player player("--size 800x450");
        xdotool("key Right");
        QVERIFY(player.sees("FACE THE Jailer"));
        QVERIFY(player.entersTheArena());
        QVERIFY(player.sees("Keeper of the furnace"));
        QVERIFY(player.sees("Press R to heal"));
        xdotool("key r");
        QVERIFY(player.logs("phase"));
        QCOMPARE(player.world().hero.health, 100);
        QVERIFY(player.logged("heal").isEmpty());

        // It speaks as a game: no strip, no buttons before a click, and no hint once it has been used.
        QVERIFY(player.find("outcomes") == nullptr && player.find("DODGE") == nullptr);
        QVERIFY(player.sees("hintPill"));
        xdotool("key w space q e");
        QVERIFY(eventually([&] { return player.find("hintPill") == nullptr; }));
        player.click(QPoint(400, 200));
        QVERIFY(player.sees("DODGE"));
    }

    void theLastVictoryHasItsEndingAndTheTitleThenOffersANewClimb() {
        Settings().improve({.climbed = 3, .taught{"healing", "guard"}});
        Player player("--size 640x360");
        xdotool("key Right");
        QVERIFY(player.sees("Guardian 4 of 4"));
        player.game().screens()->fight();
        player.runner().skipLeadIn();
        Frames(player.runner()).playAs(StandInKind::Perfect);
        QVERIFY(player.sees("The storm lets go of the mountain."));
        xdotool("key Return");
        QVERIFY(player.sees("DAYBREAK") && player.sees("Your first victory"));
        xdotool("key Return");
        QVERIFY(player.sees("FACE THE Jailer"));
    }

    void freeFightHoldsTheOldBossesTheGuardiansReachedAndRecentFiles() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("my boar.golem.json");
        writeTextFile(file,
                      R"({"format": "golem-breaker-preset", "version": 1, "base": "blank", "name": "Boar"})");
        QSettings().setValue("studio/recentFiles", QStringList{folder.filePath("gone.golem.json"), file});
        Settings().improve({.climbed = 1});
        Player player("--size 800x450");
        player.click("FREE FIGHT");
        for (const char* name : {"warden", "duellist", "colossus", "jailer", "oracle", "my boar"})
            QVERIFY2(player.sees(name), name);
        QVERIFY(player.find("dancer") == nullptr && player.find("gone") == nullptr);
        player.click("my boar");
        QVERIFY(player.reaches(Screens::NoMenu));
        QCOMPARE(player.runner().preset().name(), "Boar");
    }
};

GOLEM_WINDOW_SUITE(ClimbTest)
#include "ClimbTest.moc"
