#include "game/duel/formats/HitLogFile.h"

#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

#include <cmath>

namespace golem {
namespace {

constexpr const char* format = "golem-breaker-hit-log";
constexpr int version = 1;
constexpr int limitMiB = 64;
constexpr int lockWaitMilliseconds = 2000;

/// In the order of Result.
constexpr std::array<std::string_view, 4> resultNames{"abandoned", "victory", "defeat", "timeout"};

QString text(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

QByteArray lineOf(const Attempt& piece) {
    QJsonArray meetings;
    for (const Meeting& meeting : piece.meetings)
        meetings.append(QJsonObject{{"attack", text(meeting.attack)},
                                    {"seen", meeting.seen},
                                    {"tick", meeting.tick},
                                    {"hits", meeting.hits},
                                    {"damage", meeting.damage}});
    QJsonObject line{{"format", format},
                     {"version", version},
                     {"attempt", text(piece.id)},
                     {"tester", text(piece.tester)},
                     {"preset", text(piece.presetName)},
                     {"presetHash", text(piece.presetHash)},
                     {"started", text(piece.started)},
                     {"result", text(resultNames[std::size_t(piece.result)])},
                     {"ticks", piece.ticks},
                     {"progress", piece.progress},
                     {"meetings", meetings}};
    if (!piece.machine.empty())
        line["machine"] = text(piece.machine);
    return QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<Attempt> pieceIn(std::string_view bytes) {
    const QJsonObject line =
        QJsonDocument::fromJson(QByteArray(bytes.data(), qsizetype(bytes.size()))).object();
    bool whole = line["format"].toString() == format && line["version"].toInt() == version &&
                 line["meetings"].isArray();
    const auto string = [&](const QJsonValue& value) {
        whole = whole && value.isString();
        return value.toString().toStdString();
    };
    const auto number = [&](const QJsonValue& value, double most = longestFight + 1) {
        whole = whole && value.toDouble(-1) >= 0 && value.toDouble() <= most;
        return whole ? value.toDouble() : 0;
    };

    const auto result = std::ranges::find(resultNames, string(line["result"])) - resultNames.begin();
    Attempt piece{.id = string(line["attempt"]),
                  .tester = string(line["tester"]),
                  .presetName = string(line["preset"]),
                  .presetHash = string(line["presetHash"]),
                  .started = string(line["started"]),
                  .result = Result(result),
                  .ticks = Tick(number(line["ticks"])),
                  .progress = number(line["progress"], 1)};
    if (line.contains("machine"))
        piece.machine = string(line["machine"]);
    const QJsonArray meetings = line["meetings"].toArray();
    for (const QJsonValue meeting : meetings)
        piece.meetings.push_back({string(meeting["attack"]), int(number(meeting["seen"], 1e9)),
                                  Tick(number(meeting["tick"])), int(number(meeting["hits"], 1e9)),
                                  number(meeting["damage"], 1e15)});
    return whole && result < std::ssize(resultNames) ? std::optional(piece) : std::nullopt;
}

bool isNewer(std::string_view bytes) {
    const QJsonObject line =
        QJsonDocument::fromJson(QByteArray(bytes.data(), qsizetype(bytes.size()))).object();
    return line["format"].toString() == format && line["version"].toInt() > version;
}

std::string contentsOf(const QString& path) {
    return QFile::exists(path) ? readDamagedTextFile(path, limitMiB) : std::string();
}

/// Keeps other programs from writing for as long as it lives.
class Lock : QLockFile {
public:
    explicit Lock(const QString& path) : QLockFile(path + ".lock") {
        QDir().mkpath(QFileInfo(path).path());
        if (!tryLock(lockWaitMilliseconds))
            throw BadInput(path.toStdString(), error() == LockFailedError
                                                   ? "is being written by another program"
                                                   : "cannot be written: its folder is full or read-only");
    }
};

/// Quoted, and behind an apostrophe if a spreadsheet would run it as a formula.
std::string cell(const std::string& words) {
    QString value = text(words);
    if (const QString start = value.trimmed().left(1);
        !start.isEmpty() && QStringLiteral("=+-@").contains(start))
        value.prepend('\'');
    return '"' + value.replace('"', QStringLiteral("\"\"")).toStdString() + '"';
}

std::string thousandths(double number) {
    return numberText(std::round(number * 1000) / 1000);
}

} // namespace

HitLogFile readHitLog(const QString& path) {
    HitLogFile file;
    forEachLine(contentsOf(path), [&](std::string_view line) {
        if (std::optional<Attempt> piece = pieceIn(line))
            file.pieces.push_back(std::move(*piece));
        else
            ++file.unreadLines;
    });
    return file;
}

bool isHitLog(const QString& path) {
    constexpr int firstLine = 4096; // Bytes.
    QFile file(path);
    return path.endsWith(".jsonl", Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
            file.read(firstLine).contains(format));
}

ResultsFile readResults(const QString& path) {
    ResultsFile file;
    const std::string contents = readDamagedTextFile(path, limitMiB);
    forEachLine(contents, [&](std::string_view line) {
        if (std::optional<Attempt> piece = pieceIn(line))
            file.pieces.push_back(std::move(*piece));
        else
            (isNewer(line) ? file.newerLines : file.damagedLines).emplace_back(line);
    });
    if (!file.pieces.empty())
        return file;
    throw BadInput(path.toStdString(), !file.newerLines.empty() ? "is from a newer release of Golem Breaker"
                                       : file.damagedLines.empty() ? "is empty, so it holds no results"
                                       : contents.find('\0') != std::string::npos
                                           ? "is damaged, or is not text; save it as UTF-8"
                                           : "is not a hit log: none of its lines can be read as one");
}

void writeResults(const QString& path, std::span<const Attempt> attempts) {
    std::string lines;
    for (const Attempt& attempt : attempts)
        lines += lineOf(attempt).toStdString();
    writeTextFile(path, lines);
}

qint64 appendToHitLog(const QString& path, const Attempt& piece) {
    const Lock lock(path);
    convertToPlainUtf8(path, limitMiB);
    QFile file(path);
    QByteArray line = lineOf(piece);
    const bool open = file.open(QIODevice::ReadWrite | QIODevice::Append);
    // A line that a crash cut short must not take the next one with it.
    if (open && file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n")
        line.prepend('\n');
    if (!open || file.write(line) < 0 || !file.flush())
        throw BadInput(path.toStdString(), "cannot be written: " + file.errorString().toStdString());
    return line.size();
}

void eraseFromHitLog(const QString& path, const std::string& tester) {
    const Lock lock(path);
    std::string kept;
    forEachLine(contentsOf(path), [&](std::string_view line) {
        if (const std::optional<Attempt> piece = pieceIn(line); !piece || piece->tester != tester)
            (kept += line) += '\n';
    });
    writeTextFile(path, kept);
}

std::string hitLogCsv(std::span<const Attempt> attempts) {
    std::string csv =
        "tester,preset,presetHash,attempt,started,result,progress,seconds,attack,seen,outcome,hits,damage\n";
    std::map<std::pair<std::string, std::string>, int> counts;
    for (const Attempt& attempt : attempts) {
        const std::string start =
            cell(attempt.tester) + ',' + cell(attempt.presetName) + ',' + cell(attempt.presetHash) + ',' +
            std::to_string(++counts[{attempt.tester, attempt.presetHash}]) + ',' + cell(attempt.started) +
            ',' + std::string(resultNames[std::size_t(attempt.result)]) + ',' +
            thousandths(attempt.progress) + ',';
        for (const Meeting& meeting : attempt.meetings)
            csv += start + thousandths(toSeconds(meeting.tick)) + ',' + cell(meeting.attack) + ',' +
                   std::to_string(meeting.seen) + (meeting.hits > 0 ? ",hit," : ",evade,") +
                   std::to_string(meeting.hits) + ',' + thousandths(meeting.damage) + '\n';
    }
    return csv;
}

} // namespace golem
