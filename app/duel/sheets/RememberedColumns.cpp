#include "app/duel/sheets/RememberedColumns.h"

#include <QCryptographicHash>
#include <QSettings>

namespace golem {
namespace {

QString groupOf(const sheet::MoveSheet& sheet) {
    QStringList headers;
    for (const sheet::MoveSheet::Column& column : sheet.columns)
        headers << column.header.toCaseFolded();
    return "sheets/" +
           QCryptographicHash::hash(headers.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace

void recallColumns(sheet::MoveSheet& sheet, sheet::SheetOptions& options) {
    QSettings stored;
    stored.beginGroup(groupOf(sheet));
    const QStringList meanings = stored.value("meanings").toStringList();
    const QStringList units = stored.value("units").toStringList();
    if (meanings.size() != std::ssize(sheet.columns))
        return;
    const Names onOffer = sheet::meaningsOnOffer();
    for (std::size_t column = 0; column < sheet.columns.size(); ++column)
        if (const std::string field = meanings[qsizetype(column)].toStdString();
            sheet::Target::of(field).field || std::ranges::count(onOffer, field) > 0)
            sheet.setMeaning(column, {field, units.value(qsizetype(column)),
                                      sheet::unitInHeader(sheet.columns[column].header).frameRate});
    options.scale = std::max(stored.value("scale").toDouble(), 0.0);
}

void rememberColumns(const sheet::MoveSheet& sheet, const std::vector<sheet::MoveSheet::Column>& guessed,
                     const sheet::SheetOptions& options) {
    QStringList meanings;
    QStringList units;
    for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
        const sheet::ColumnMeaning& meaning = sheet.columns[column].meaning;
        const bool chosen =
            meaning.field != guessed[column].meaning.field || meaning.unit != guessed[column].meaning.unit;
        meanings << (chosen ? QString::fromStdString(meaning.field) : QString());
        units << (chosen ? meaning.unit : QString());
    }
    QSettings stored;
    stored.beginGroup(groupOf(sheet));
    stored.setValue("meanings", meanings);
    stored.setValue("units", units);
    stored.setValue("scale", options.scale);
}

} // namespace golem
