#include "game/duel/report/Html.h"

#include "game/duel/players/Figures.h"

namespace golem::report {

QString text(const std::string& words) {
    return escaped(QString::fromStdString(words));
}

QString name(const std::string& words) {
    constexpr qsizetype longest = 48;
    const std::u32string letters = QString::fromStdString(words).toStdU32String();
    if (std::ssize(letters) <= longest)
        return tag("bdi", text(words));
    return QString("<bdi title=\"%1\">%2…</bdi>")
        .arg(text(words), escaped(QString::fromUcs4(letters.data(), longest)));
}

QString percent(double share) {
    return text(playtest::percentText(share));
}

QString duration(double seconds) {
    const int whole = int(std::lround(seconds));
    const QString minutes = QString("%1&nbsp;min").arg(whole / 60);
    const QString rest = QString("%1&nbsp;s").arg(whole % 60);
    if (whole < 60)
        return rest;
    return whole % 60 == 0 ? minutes : minutes + "&nbsp;" + rest;
}

QString counted(qsizetype count, const QString& noun) {
    return QString::number(count) + ' ' + noun + (count == 1 ? "" : "s");
}

QString tag(const QString& element, const QString& content, const QString& classes) {
    return QString("<%1%2>%3</%1>")
        .arg(element, classes.isEmpty() ? "" : " class=\"" + classes + '"', content);
}

QString section(const QString& id, const QString& title, const QString& lead, const QString& content) {
    return QString("<section id=\"%1\">\n<h2>%2</h2>\n%3\n%4\n</section>\n")
        .arg(id, title, tag("p", lead, "lead"), content);
}

QString card(const QString& title, const QString& hint, const QString& content) {
    return tag("div", tag("h3", title) + tag("p", hint, "hint") + '\n' + content, "card") + '\n';
}

QString folded(const QString& summary, const QString& content) {
    return tag("details", tag("summary", summary) + '\n' + content) + '\n';
}

QString foldedAfter(qsizetype shown, const QStringList& items, const QString& noun,
                    const std::function<QString(const QString&)>& wrap) {
    if (items.size() <= shown + 1)
        return wrap(items.join('\n'));
    return wrap(items.first(shown).join('\n')) +
           folded(counted(items.size() - shown, "more " + noun), wrap(items.sliced(shown).join('\n')));
}

QString row(const QStringList& cells) {
    return "<tr><td>" + cells.join("</td><td>") + "</td></tr>";
}

QString table(const QString& classes, const QStringList& headings, const QString& rows) {
    return tag("table",
               "<thead><tr><th>" + headings.join("</th><th>") + "</th></tr></thead>\n" + tag("tbody", rows),
               classes);
}

QString meter(double share, const QString& colour) {
    return QString(
               R"(<span class="meter"><span><i style="width:%1;background:%2"></i></span><b>%1</b></span>)")
        .arg(percent(share), colour);
}

QString key(const QString& colour, const QString& words, const QString& shape) {
    return QString(R"(<span><i class="%1" style="color:%2"></i>%3</span> )").arg(shape, colour, words);
}

} // namespace golem::report
