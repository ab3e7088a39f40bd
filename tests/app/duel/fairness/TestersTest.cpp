#include "app/common/document/Document.h"
#include "game/duel/formats/HitLogFile.h"
#include "tests/app/studio/Designer.h"
#include "tests/support/Frames.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QAction>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QTableWidget>
#include <QWindow>

using namespace golem;
using namespace golem::test;

namespace {

void drop(QWidget& window, const QStringList& files) {
    QList<QUrl> urls;
    std::ranges::transform(files, std::back_inserter(urls), &QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    QDropEvent event({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &event);
}

} // namespace

class TestersTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { Designer::forgetEverything(); }

    void aBossGoesToATesterAndTheirResultsComeBack() {
        const Scratch folder;
        const QString results = folder.filePath("results.jsonl");
        const QString tuning = "classic --set hero.health=50";
        {
            Designer designer(tuning);
            designer.willAnswer({folder.filePath("pack"), "OK"});
            designer.action("Package for a Tester…")->trigger();
            GOLEM_CONTAINS(designer.messages().join(' '), "classic.golem.json");
        }
        Designer::forgetEverything();
        {
            Designer tester(folder.filePath("pack/classic.golem.json") + " --tester Visitor");
            tester.runner().start();
            tester.runner().setPaused(true); // Stops the clock, which has seen real time.
            tester.runner().setPaused(false);
            Frames(tester.runner()).playToEnd();
            QVERIFY(tester.sees("Save My Results"));
            tester.willAnswer({results});
            tester.game().results()->save();
            QVERIFY(eventually([&] { return QFile::exists(results); }));
        }
        const Attempt sent = readResults(results).pieces.at(0);
        QCOMPARE(sent.tester, "Visitor");
        QCOMPARE(sent.machine.size(), 32U);

        Player designer(tuning);
        QCOMPARE(designer.game().hitLog().tester(), "Player");
        drop(designer.window(),
             {results, folder.write("copy.txt", bytesOf(results)), folder.write("notes.txt", "Hello")});
        QVERIFY(eventually([&] {
            const auto* table = designer.window().findChild<QTableWidget*>("people");
            return table && table->isVisible() && table->rowCount() == 2;
        }));
        const auto text = [&](const char* name) {
            return designer.window().findChild<QLabel*>(name)->text();
        };
        QCOMPARE(text("peopleHeadline"), "1 person made 1 attempt at this tuning.");
        GOLEM_CONTAINS(text("disagreements"), "\"slam\" hit people more often");
        GOLEM_CONTAINS(text("leftOut"), "copy.txt adds nothing");
        GOLEM_CONTAINS(text("leftOut"), "notes.txt: is not a hit log");
        designer.window().document().set("hero.health", 60.0);
        QVERIFY(eventually([&] { return text("leftOut").contains("Kept apart: 1 attempt"); }));
    }
};

GOLEM_WINDOW_SUITE(TestersTest)
#include "TestersTest.moc"
