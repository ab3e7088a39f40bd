#include "game/duel/analysis/HitLog.h"
#include "game/preset/BuiltIns.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QCryptographicHash>
#include <QProcess>

using namespace golem;
using namespace golem::test;

/// What users have stored, and what their programs read. A fight's events and a tuning's hash never change.
/// An export's line changes only with a new field, and a failure prints the line to put in its place.
class GoldenTest : public QObject {
    Q_OBJECT

private slots:
    void theOutputIsAsRecorded_data() {
        QTest::addColumn<bool>("unused");
        for (const QByteArray& line :
             bytesOf(sourceFile("tests/fixtures/golden/outputs.txt")).trimmed().split('\n'))
            if (!line.startsWith('#'))
                QTest::newRow(line) << true;
    }

    void theOutputIsAsRecorded() {
        const QString recorded = QTest::currentDataTag();
        const QStringList arguments = recorded.split(' ').mid(2);
        QProcess cli;
        cli.setWorkingDirectory(sourceFile("tests/fixtures/golden"));
        cli.start(program("golem-cli"), arguments);
        QVERIFY(cli.waitForFinished());
        const QByteArray output = cli.readAllStandardOutput();
        const QString hash = QCryptographicHash::hash(output, QCryptographicHash::Sha256).toHex().left(16);
        QCOMPARE(QString("%1 %2 %3").arg(hash).arg(output.count('\n')).arg(arguments.join(' ')), recorded);
    }

    void hitLogsKeepTheirTunings() {
        for (const auto& [name, hash] : {std::pair{"classic", "9c0c5bb024bee5e5"},
                                         {"trial", "f588fdfb12920ed8"},
                                         {"warden", "a54a211279072eeb"},
                                         {"duellist", "dc16381c7e091686"},
                                         {"colossus", "fb930d12cd955b76"}})
            QCOMPARE(presetHash(builtInPreset(name)), hash);
    }
};

GOLEM_SUITE(GoldenTest)
#include "GoldenTest.moc"
