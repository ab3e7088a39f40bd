#include "tests/app/studio/inspector/Bench.h"
#include "tests/support/Suites.h"

#include <QApplication>
#include <QSignalSpy>
#include <QToolButton>

using namespace golem;
using test::Bench;

namespace {

constexpr char windup[] = "attacks.slam.windup";

} // namespace

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale("en_US")); }

    void numbersAsPeopleTypeThem_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("value");
        const auto add = [](const char* locale, const char* path, const char* typed, double value) {
            QTest::addRow("%s %s", locale, typed) << locale << path << typed << value;
        };
        for (const char* locale : {"en_US", "de_DE", "ar_EG"}) {
            for (const char* half : {"0,5", "0.5", ".5", " 0.5 s ", "500ms", "30f", "0,500", "٠٫٥", "０．５"})
                add(locale, windup, half, 0.5);
            add(locale, windup, "1.975", 1.975);
            add(locale, windup, "1,975", 1.975);
            add(locale, "boss.health", "1,000,000", 1e6);
            add(locale, "boss.health", "1.200,5 HP", 1200.5);
        }
        add("de_DE", "boss.health", "1,500", 1.5);
        add("en_US", "boss.health", "1.500", 1.5);
        add("fr_FR", "boss.health", "1 500", 1500);
        add("en_US", "boss.startHealth", "33.3%", 0.333);
        add("en_US", "hero.counter.range", "4 units", 4);
    }

    void numbersAsPeopleTypeThem() {
        QFETCH(const QString, locale);
        QFETCH(const QString, path);
        QFETCH(const QString, typed);
        QFETCH(const double, value);
        QLocale::setDefault(QLocale(locale));
        Bench bench;
        bench.type(path.toStdString(), typed);
        QCOMPARE(bench.document.preset().at(path.toStdString()), Value(value));
    }

    void refusalsNameTheCause_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a stray key") << windup << "2.2w" << "is not a number in s";
        QTest::newRow("nothing") << windup << "" << "is not a number";
        QTest::newRow("not a number") << windup << "nan" << "is not a number";
        QTest::newRow("too long") << windup << "61" << "from 0 to 60 s";
        QTest::newRow("negative") << windup << "-1" << "from 0 to 60 s";
        QTest::newRow("a share") << "stages.1.threshold" << "101" << "from 0 to 100 %";
        QTest::newRow("two readings") << "boss.health" << "1,500" << "could mean 1.5 or 1500";
        QTest::newRow("half a hit") << "hero.combo.hits" << "2.5" << "whole number";
        QTest::newRow("no colour") << "stages.1.colour" << "#12" << "a colour such as";
        QTest::newRow("no name") << "name" << " " << "not be empty";
    }

    void refusalsNameTheCause() {
        QFETCH(const QString, path);
        QFETCH(const QString, typed);
        QFETCH(const QString, cause);
        Bench bench("trial");
        const QString before = bench.shown(path.toStdString());
        bench.type(path.toStdString(), typed);
        QVERIFY2(bench.note(path.toStdString()).contains(cause), qPrintable(bench.note(path.toStdString())));
        QCOMPARE(bench.shown(path.toStdString()), before);
        QVERIFY(!bench.document.modified());
    }

    void numbersAreShownInTheLocale() {
        QLocale::setDefault(QLocale("de_DE"));
        Bench bench;
        QCOMPARE(bench.shown(windup), "2,2");
        bench.type("boss.health", "25000");
        QCOMPARE(bench.shown("boss.health"), "25000");
    }

    void enterAndEscLeaveTheValueUntouched() {
        Preset preset = builtInPreset("classic");
        preset.set(windup, 1.23456789); // More digits than are shown.
        Bench bench(preset);
        const QSignalSpy finished(&bench.inspector, &Inspector::finished);
        QTest::keyClick(bench.control<QLineEdit>(windup), Qt::Key_Return);
        bench.type(windup, "9", Qt::Key_Escape);
        bench.control<QLineEdit>(windup)->clearFocus();
        QCOMPARE(finished.size(), 2);
        QCOMPARE(bench.document.preset(), preset);
    }

    void tabEntersAValueAndGoesDownTheList() {
        Bench bench("trial");
        bench.type("attacks.beam.windup", "0.7", Qt::Key_Tab);
        QCOMPARE(bench.document.preset().number("attacks.beam.windup"), 0.7);
        if (!bench.row("attacks.beam.strike")->findChild<QLineEdit*>()->hasFocus()) // The reset lies between.
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QCOMPARE(bench.document.selection(), "attacks.beam.strike");
    }

    void framesFollowThePresetsRate() {
        Bench bench;
        QTest::mouseClick(bench.inspector.findChild<QToolButton*>("frames"), Qt::LeftButton);
        QCOMPARE(bench.shown(windup), "132");
        bench.type("frameRate", "30");
        QCOMPARE(bench.shown(windup), "66");
        bench.type(windup, "45");
        QCOMPARE(bench.document.preset().number(windup), 1.5);
        QTest::keyClick(bench.control<QLineEdit>(windup), Qt::Key_Up);
        QCOMPARE(bench.document.preset().number(windup), 46.0 / 30);
        QCOMPARE(bench.note("hero.dodge.cooldown"), "30 f between dodges, 13.5 f of it vulnerable.");
    }

    void anEmptyRangeIsUnlimited() {
        Bench bench;
        QCOMPARE(bench.shown("hero.counter.range"), "unlimited");
        bench.type("hero.counter.range", "5");
        bench.type("hero.counter.range", "");
        QCOMPARE(bench.document.preset().at("hero.counter.range"), Value());
        QCOMPARE(bench.document.undoStack().count(), 2);
    }

    void typingInAFieldThatVanishesIsDropped() {
        Bench bench("trial");
        bench.type("attacks.beam.windup", "3", Qt::Key_End);
        bench.document.load(Origin({builtInPreset("classic"), "classic"}));
        QCOMPARE(bench.document.preset(), builtInPreset("classic"));
    }
};

GOLEM_SUITE(TypingTest)
#include "TypingTest.moc"
