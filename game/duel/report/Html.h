#pragma once

#include "game/duel/formats/PlanDrawing.h"

#include <QStringList>

#include <functional>

/// The page's building blocks. A QString is markup here: a user's words get into one only through text().
namespace golem::report {

constexpr const char* violet = "#5257d6";
constexpr const char* green = "#12946b";
constexpr const char* red = "#dc3557";

QString text(const std::string& words);
/// A user's name within a sentence, cut short if it is very long.
QString name(const std::string& words);

/// "62%"
QString percent(double share);
/// "24 s", "2 min 24 s"
QString duration(double seconds);
/// "1 error", "2 errors"
QString counted(qsizetype count, const QString& noun);

QString tag(const QString& element, const QString& content, const QString& classes = {});
QString section(const QString& id, const QString& title, const QString& lead, const QString& content);
/// A picture or table on white, under a title and a line on how to read it.
QString card(const QString& title, const QString& hint, const QString& content);
/// Closed until it is clicked.
QString folded(const QString& summary, const QString& content);
/// The first `shown` of them, and the rest folded. `wrap` gets each of the two parts.
QString foldedAfter(qsizetype shown, const QStringList& items, const QString& noun,
                    const std::function<QString(const QString&)>& wrap);

QString row(const QStringList& cells);
QString table(const QString& classes, const QStringList& headings, const QString& rows);
/// A bar filled to `share`, then the share in figures.
QString meter(double share, const QString& colour);
/// One entry of a legend. `shape` is a class of the style sheet.
QString key(const QString& colour, const QString& words, const QString& shape = "block");

QString styleSheet();

} // namespace golem::report
