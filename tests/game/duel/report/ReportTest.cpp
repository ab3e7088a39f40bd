#include "game/duel/report/Report.h"
#include "game/duel/checks/Check.h"
#include "game/duel/players/Batch.h"
#include "game/duel/players/Figures.h"
#include "game/formats/PresetFile.h"
#include "tests/game/formats/exports/Hostile.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QProcess>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

using namespace golem;
using namespace golem::test;

namespace {

/// The page's body, which is also well-formed XML.
struct Page {
    explicit Page(const std::string& bytes) : html(QString::fromStdString(bytes)) {
        QXmlStreamReader reader(html.mid(html.indexOf("<body>")).remove("</html>").replace("&nbsp;", " "));
        QString section;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::Characters)
                words[section] += reader.text();
            if (!reader.isStartElement())
                continue;
            const QString element = reader.name().toString();
            if (element == "section")
                sections << (section = reader.attributes().value("id").toString());
            words[section] += element == "td" ? "|" : "";
            elements << element;
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                attributes << attribute.name().toString();
        }
        error = reader.hasError() ? reader.errorString() : QString();
    }

    QString html;
    QString error;
    QStringList sections;
    QMap<QString, QString> words; ///< By section, with a bar before each cell.
    QSet<QString> elements;
    QSet<QString> attributes;
};

Page pageOf(const Preset& preset, const std::optional<Preset>& against = {}) {
    return Page(reportHtml({.preset = preset, .against = against, .players = 10}, {.jobs = 2}));
}

/// The exit code, then what went to each stream.
QString cli(const QStringList& arguments) {
    QProcess process;
    process.start(program("golem-cli"), QStringList{"report"} + arguments);
    process.waitForFinished(-1);
    return QString("%1|%2|%3")
        .arg(QString::number(process.exitCode()), process.readAllStandardOutput(),
             process.readAllStandardError());
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void itHoldsWhatTheCheckerAndThePlaytestFind() {
        const Preset preset = loadPreset("classic", {"attacks.slam.windup=0.3", "hero.health=50"});
        const Page page = pageOf(preset);
        QCOMPARE(page.error, "");
        QCOMPARE(page.sections, (QStringList{"summary", "findings", "plan", "learning", "fight", "method"}));
        GOLEM_CONTAINS(page.words[""], "Unfair as it stands");
        GOLEM_CONTAINS(page.words["summary"], "a player model's predictions");
        const playtest::Findings findings = playtest::check(preset).findings;
        QVERIFY(!findings.empty());
        for (const playtest::Finding& finding : findings)
            GOLEM_CONTAINS(page.words["findings"], QString::fromStdString(finding.message));
        const playtest::BatchResult result = playtest::runBatch(preset, {.fights = 10, .attempts = 5});
        const auto percent = [](double share) {
            return QString::fromStdString(playtest::percentText(share));
        };
        GOLEM_CONTAINS(page.words["summary"], percent(result.attempts[0].hits.share()) + "of attacks hit");
        GOLEM_CONTAINS(page.words["learning"], "Attempt 5: " + percent(result.wins().share()) + " win");
        GOLEM_CONTAINS(page.words["learning"], "|slam |0.3 s|28|" + percent(result.attacks[0].hits.share()));
        GOLEM_CONTAINS(page.words["plan"], "0.7 s");
        GOLEM_CONTAINS(page.words["fight"],
                       result.attempts[0].wins.share() > 0.5 ? "wins after" : "loses after");
    }

    void itShowsTheBeforeAndAfter() {
        const Preset after = loadPreset("classic", {"attacks.slam.windup=0.3", "hero.counter.range=4"});
        const Page page = pageOf(after, loadPreset("classic"));
        QCOMPARE(page.error, "");
        GOLEM_CONTAINS(page.words["changes"], "They differ in 2 fields");
        GOLEM_CONTAINS(page.words["changes"], "attacks.slam.windup|2.2 s|0.3 s");
        GOLEM_CONTAINS(page.words["changes"], "|Errors|0|1|+1");
        GOLEM_CONTAINS(page.words["findings"], "errornewAn attack gives too little warning");
        GOLEM_CONTAINS(page.words["findings"].section("no longer", 1), "degenerate-strategy");
        GOLEM_CONTAINS(page.words["plan"], "The plan before");

        const Page same = pageOf(after, after);
        GOLEM_CONTAINS(same.words["changes"], "No field differs.");
        QVERIFY(!same.words["plan"].contains("The plan before"));
    }

    void namesStayTextAndNothingIsLoaded() {
        Preset hostile = hostilePreset();
        const std::string attack = "\"><img src=x onerror=alert(1)> %2 </svg>";
        hostile.addEntry("attacks", attack);
        hostile.put("attacks." + attack + ".windup", 0.1);
        hostile.put("stages.0.pattern", Names{attack, "<b>&amp;]]>", std::string(longestName, 'w')});
        hostile.put("boss.health", 36.0);
        hostile.set("name", "</title><script>alert(1)</script> %3 \u202e\u202c");
        const Page page = pageOf(hostile, loadPreset("classic", {"name=\"<iframe src=x>\""}));
        QCOMPARE(page.error, "");
        for (const char* section : {"changes", "findings", "learning"})
            GOLEM_CONTAINS(page.words[section], QString::fromStdString(attack));
        GOLEM_CONTAINS(page.words[""], "</title><script>alert(1)</script> %3");
        GOLEM_CONTAINS(page.words["changes"], "<iframe src=x>");
        QVERIFY(!page.elements.intersects({"script", "img", "iframe", "link", "use", "image"}));
        QVERIFY(!page.attributes.intersects({"src", "onerror"}));
        static const QRegularExpression unwanted("<script|href=.[^#]|url[(]|@import|https?:|\\x{202e}");
        QCOMPARE(unwanted.match(page.html).captured(), "");
    }

    void fightsThatEndAtOnceOrNeverStillMakeAPage() {
        for (const Names& settings : {Names{"boss.health=1"},
                                      Names{"attacks.slam.windup=0", "attacks.slam.strike=0",
                                            "attacks.slam.radius=100", "hero.health=1"},
                                      Names{"hero.counter.damage=0", "attacks.slam.damage=0"}}) {
            const Page page = pageOf(loadPreset("classic", settings));
            QCOMPARE(page.error, "");
            static const QRegularExpression notANumber("\\b(nan|inf)\\b");
            QCOMPARE(notANumber.match(page.html).captured(), "");
            QVERIFY(page.html.size() < 1'000'000);
        }
    }

    void progressRisesAndItCanBeCancelled() {
        std::stop_source stop;
        std::vector<double> shares;
        const Work work{1, stop.get_token(), [&](double done) {
                            shares.push_back(std::round(done * 1e6) / 1e6);
                            if (done > 0.6)
                                stop.request_stop();
                        }};
        const ReportRequest request{.preset = loadPreset("classic"), .players = 10};
        QVERIFY_THROWS_EXCEPTION(Cancelled, reportHtml(request, work));
        QVERIFY(std::ranges::is_sorted(shares));
        QVERIFY(shares.back() < 0.7);
    }

    void theCommandWritesTheSameBytesOnAnyThreads() {
        const Scratch folder;
        const QStringList shortFight{"classic", "--set", "boss.health=18", "--seed", "7", "--jobs"};
        QCOMPARE(cli(shortFight + QStringList{"1", "-o", folder.filePath("one.html")}), "0||");
        QCOMPARE(cli(shortFight + QStringList{"3", "-o", folder.filePath("two.html")}), "0||");
        GOLEM_CONTAINS(bytesOf(folder.filePath("one.html")), "with seed 7");
        QCOMPARE(bytesOf(folder.filePath("one.html")), bytesOf(folder.filePath("two.html")));
    }

    void badInputIsRefusedAndLosesNothing() {
        const Scratch folder;
        const QByteArray typed = "{\"base\": \"classic\"}";
        const QString mine = folder.write("mine.golem.json", typed);
        const QString old = folder.write("old.html", "an earlier report");
        GOLEM_CONTAINS(cli({"classic", "--against", "nowhere.json", "-o", old}),
                       "2||golem-cli: --against: nowhere.json");
        GOLEM_CONTAINS(cli({"classic", "--against", mine, "-o", mine}), "would overwrite");
        GOLEM_CONTAINS(cli({mine, "-o", mine}), "would overwrite");
        GOLEM_CONTAINS(cli({"classic", "-o", folder.filePath("no/page.html")}), "its folder does not exist");
        GOLEM_CONTAINS(cli({"threefold", "-o", old}), "2||golem-cli: a report only makes sense for a duel");
        GOLEM_CONTAINS(cli({"classic", "--against", "threefold", "-o", old}),
                       "to compare with is for Threefold");
        GOLEM_CONTAINS(cli({"classic"}), "2||--output is required");
        QCOMPARE(bytesOf(mine), typed);
        QCOMPARE(bytesOf(old), "an earlier report");
    }
};

GOLEM_SUITE(ReportTest)
#include "ReportTest.moc"
