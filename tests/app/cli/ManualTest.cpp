#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QProcess>
#include <QRegularExpression>

using namespace golem::test;

namespace {

QStringList pages() {
    QStringList all{"README.md", "CHANGELOG.md"};
    for (const QString& page : QDir(sourceFile("docs")).entryList({"*.md"}))
        all << "docs/" + page;
    return all;
}

QString textOf(const QString& file) {
    return QString::fromUtf8(bytesOf(sourceFile(file)));
}

/// The first group of every match.
QStringList found(const QString& pattern, const QString& text) {
    QStringList all;
    for (const auto& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        all << match.captured(1);
    return all;
}

QString helpOf(const QString& name, const QStringList& command = {}) {
    QProcess process;
    process.start(program(name), command + QStringList{"--help"});
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void examplesRun_data() {
        QTest::addColumn<QString>("script");
        const QRegularExpression opensAWindow("^golem-breaker .*", QRegularExpression::MultilineOption);
        for (const QString& page : pages()) {
            const QStringList blocks = found(R"(^```sh\n((?:.*\n)+?)```)", textOf(page))
                                           .filter(QRegularExpression("(^|\n)golem-cli "));
            if (!blocks.isEmpty())
                QTest::newRow(qPrintable(page)) << blocks.join("").remove(opensAWindow);
        }
    }

    /// A page's examples run in order in one folder. Exit code 1 is a verdict, such as a finding; 2 is a
    /// mistake.
    void examplesRun() {
        QFETCH(const QString, script);
        const Scratch folder;
        QProcess shell;
        shell.setWorkingDirectory(folder.path());
        shell.setStandardOutputFile(QProcess::nullDevice());
        shell.start("bash", {"-ec", "golem-cli() { \"$0\" \"$@\" || (($? == 1)); }\n" + script,
                             program("golem-cli")});
        QVERIFY(shell.waitForFinished(-1));
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError());
    }

    void linksLeadSomewhere() {
        for (const QString& page : pages())
            for (const QString& link : found(R"(\]\(([^):]+)\))", textOf(page))) {
                const QString file = link.section('#', 0, 0);
                const QString target = file.isEmpty() ? page : QFileInfo(page).dir().filePath(file);
                QVERIFY2(QFile::exists(sourceFile(target)), qPrintable(page + ": " + link));
                if (!link.contains('#'))
                    continue;
                const QStringList anchors = found("^#+ (.+)", textOf(target).toLower())
                                                .replaceInStrings(QRegularExpression(R"([^\w -])"), "")
                                                .replaceInStrings(" ", "-");
                QVERIFY2(anchors.contains(link.section('#', 1)), qPrintable(page + ": " + link));
            }
    }

    void theManPagesHaveEveryCommandAndOption() {
        const auto lacking = [](const QString& page, const QString& help) {
            const QString text = textOf("packaging/linux/" + page).remove('\\');
            QStringList options = found("(--[a-z-]+)", help);
            options.removeIf([&](const QString& option) { return text.contains(option); });
            return options;
        };
        GOLEM_CONTAINS(helpOf("golem-breaker"), "--quality");
        QCOMPARE(lacking("golem-breaker.6", helpOf("golem-breaker")), QStringList());

        const QStringList commands = found("^  ([a-z]+) ", helpOf("golem-cli"));
        QVERIFY(commands.contains("playtest"));
        const QStringList described = found(R"(^\.BI? ([a-z]+))", textOf("packaging/linux/golem-cli.1"));
        for (const QString& command : commands) {
            QVERIFY2(described.contains(command), qPrintable(command));
            QCOMPARE(lacking("golem-cli.1", helpOf("golem-cli", {command})), QStringList());
        }
    }
};

GOLEM_SUITE(ManualTest)
#include "ManualTest.moc"
