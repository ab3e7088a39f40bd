#include "tests/app/main/Player.h"

#include "game/formats/EventLine.h"
#include "game/formats/ReplayFile.h"
#include "game/formats/TextFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QQuickItem>
#include <QQuickView>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

namespace golem::test {
namespace {

QQuickItem* findBelow(QQuickItem* item, const QString& text) {
    static const QRegularExpression markup("</?font[^>]*>");
    if (!item->isVisible())
        return nullptr;
    if (item->objectName() == text || item->property("text").toString().remove(markup) == text)
        return item;
    for (QQuickItem* child : item->childItems())
        if (QQuickItem* found = findBelow(child, text))
            return found;
    return nullptr;
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
    constexpr int patienceMilliseconds = 60'000;
    return QTest::qWaitFor(condition, patienceMilliseconds);
}

void xdotool(const QString& command) {
    QCOMPARE(QProcess::execute("xdotool", command.split(' ')), 0);
}

void forgetWhatWasStored() {
    QFile::remove(Settings::standardPath());
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
}

QList<QJsonObject> eventsIn(const QString& logFile, const QString& kind) {
    QList<QJsonObject> events;
    QFile file(logFile);
    if (file.open(QIODevice::ReadOnly))
        for (const QByteArray& line : file.readAll().split('\n'))
            if (const QJsonObject event = QJsonDocument::fromJson(line).object(); event["event"] == kind)
                events << event;
    return events;
}

Player::Player(const QString& arguments) {
    QTest::failOnWarning(QRegularExpression("qrc:|\\.qml|QML|QQml|QQuick|QObject::"));
    QByteArrayList words{"golem-breaker", "--quality", "low", "--log", logFile().toLocal8Bit()};
    words << arguments.toLocal8Bit().split(' ');
    words.removeAll("");
    std::vector<const char*> argv;
    for (const QByteArray& word : words)
        argv.push_back(word.constData());
    m_window = std::make_unique<MainWindow>(parseOptions(int(argv.size()), argv.data()).value_or(Options()));
    QVERIFY(
        eventually([this] { return window().isActiveWindow() && window().view().quickView().isExposed(); }));
}

bool Player::logs(const QString& kind, int count) const {
    return eventually([&] { return logged(kind).size() == count; });
}

void Player::verifyItReplaysToItsLog() {
    const QString file = logFile() + ".golem-replay";
    writeReplayFile(file, runner().fight());
    const Fight again(readReplayFile(file).log);
    std::string lines;
    for (const Event& event : again.events())
        lines += eventLine(event, again) + '\n';
    QCOMPARE(QString::fromStdString(readTextFile(logFile(), 1)), QString::fromStdString(lines));
}

QQuickItem* Player::find(const QString& text) {
    return findBelow(window().view().quickView().rootObject(), text);
}

bool Player::sees(const QString& text) {
    return eventually([&] { return find(text) != nullptr; });
}

bool Player::reaches(Screens::Menu menu) {
    return eventually([&] { return game().screens()->menu() == menu; });
}

bool Player::entersTheArena() {
    xdotool("key Return");
    return reaches(Screens::NoMenu);
}

bool Player::waits(Tick ticks) {
    const Tick until = runner().fight().position() + ticks;
    return eventually([&] { return runner().fight().position() >= until; });
}

QRect Player::placeOf(const QString& text) {
    if (!sees(text))
        return {};
    // A frame lays the items out, and a menu must have finished sliding in.
    const auto settled = [&] {
        window().view().quickView().grabWindow();
        const QQuickItem* item = find(text);
        while (item != nullptr && !item->property("arrival").isValid())
            item = item->parentItem();
        return item == nullptr || item->property("arrival") == 1;
    };
    return eventually(settled) ? find(text)->mapRectToScene(find(text)->boundingRect()).toRect() : QRect();
}

void Player::click(QPoint inView) {
    const QPoint at = window().view().mapToGlobal(inView);
    xdotool(QString("mousemove %1 %2 click 1").arg(at.x()).arg(at.y()));
}

double Player::shareOf(QRect inView, const std::function<bool(QColor)>& test) {
    const QPoint corner = window().view().mapToGlobal(inView.topLeft());
    const QImage picture =
        window().screen()->grabWindow(0, corner.x(), corner.y(), inView.width(), inView.height()).toImage();
    double passed = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            passed += test(picture.pixelColor(x, y)) ? 1 : 0;
    return passed / (picture.width() * picture.height());
}

} // namespace golem::test
