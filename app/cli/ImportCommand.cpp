#include "app/cli/Output.h"
#include "app/cli/PresetOptions.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/sheets/SheetImport.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TextFile.h"
#include "game/formats/tables/Cells.h"
#include "game/formats/tables/Csv.h"
#include "game/formats/tables/Table.h"
#include "game/formats/tables/TableImport.h"

#include <iostream>

namespace golem::cli {
namespace {

const Option tableOption{"TABLE", "",
                         "A CSV file with one row a move, or with the columns path, and value or frames",
                         Option::Occurs::Once};
const Option importOutput{"-o,--output", "FILE", "Where to save the changed preset", Option::Occurs::Once};
const Option mapOption{"--map", "COLUMN=FIELD",
                       "What a move sheet's column means, such as \"Tell=windup (ms)\"",
                       Option::Occurs::AnyNumber};
const Option unitOption{"--unit", "UNIT", "s, ms or frames, for a move sheet's times that have none"};
const Option scaleOption{"--scale", "N", "How many of a move sheet's lengths make one unit"};
const Option bossOption{"--boss", "NAME", "Which, in a move sheet of several"};
const Option stageOption{"--stage", "N", "Whose choices a move sheet gives, from 0 (default 0)"};

void printNotes(const Names& notes) {
    for (const std::string& note : notes)
        std::cerr << "golem-cli: note: " << note << '\n';
}

sheet::SheetOptions sheetOptionsIn(const Arguments& arguments, const Preset& preset) {
    sheet::SheetOptions options{.timeUnit = QString::fromStdString(arguments.given(unitOption).value_or("")),
                                .boss = QString::fromStdString(arguments.given(bossOption).value_or(""))};
    if (arguments.given(unitOption) && !QStringList{"s", "ms", "frames"}.contains(options.timeUnit))
        throw BadInput(unitOption.name,
                       "must be s, ms or frames, not " + inQuotes(options.timeUnit.toStdString()));
    if (const auto scale = arguments.given(scaleOption))
        options.scale =
            blaming(scaleOption.name, [&] { return sheet::scaleIn(QString::fromStdString(*scale)); });
    if (const auto stage = arguments.given(stageOption)) {
        const Names& stages = preset.keys("stages");
        options.stage = int(std::ranges::find(stages, *stage) - stages.begin());
        if (options.stage == std::ssize(stages))
            throw BadInput(stageOption.name, "must be " + listOfAlternatives(stages) +
                                                 " in this preset, not " + inQuotes(*stage));
    }
    return options;
}

/// The flag that would settle what the sheet leaves open, for the end of a message.
const char* flagToSuggest(sheet::Unsettled::Topic topic) {
    using enum sheet::Unsettled::Topic;
    switch (topic) {
    case Columns:
        return "--map COLUMN=FIELD";
    case Boss:
        return "--boss NAME";
    case TimeUnit:
        return "--unit s, --unit ms or --unit frames; or for one column, --map \"COLUMN=FIELD (UNIT)\"";
    case Scale:
        break;
    }
    return "--scale N";
}

void importMoves(const Arguments& arguments, const ChosenPreset& chosen, const std::string& csv,
                 const QString& output) {
    const QString file = QString::fromStdString(arguments.required(tableOption));
    const sheet::SheetOptions options = sheetOptionsIn(arguments, chosen.preset);
    sheet::MoveSheet moves = blamingRows(file, [&] { return sheet::MoveSheet(csv); });
    for (const std::string& mapping : arguments.all(mapOption))
        blaming(mapOption.name, [&] { moves.map(mapping); });
    const sheet::SheetImport imported = blamingRows(file, [&] {
        try {
            return importSheet(chosen.preset, moves, options);
        } catch (const sheet::Unsettled& open) {
            throw BadInput(open.what() + std::string("\nUse ") + flagToSuggest(open.topic));
        }
    });
    chosen.writeChanged(output, imported.preset);
    for (const sheet::SheetImport::Move& move : imported.moves) {
        if (move.added)
            std::cout << "attacks." << move.attack << ": added\n";
        for (const auto& [path, before, after] : move.changes)
            std::cout << path << ": " << (before ? cellText(*before) + " -> " : "") << cellText(after)
                      << '\n';
    }
    if (const QStringList ignored = moves.ignoredHeaders(); !ignored.isEmpty())
        printNotes({"these columns were ignored: " + ignored.join(", ").toStdString()});
    printNotes(imported.notes);
    if (imported.preset == chosen.preset)
        std::cerr << "golem-cli: the sheet changes nothing\n";
}

void importFields(const Arguments& arguments, const ChosenPreset& chosen, const std::string& csv,
                  const QString& output) {
    for (const Option* option : {&mapOption, &unitOption, &scaleOption, &bossOption, &stageOption})
        if (arguments.given(*option))
            throw BadInput(option->name, "is only for a duel's sheet with one row a move");
    const TableImport imported = blamingRows(QString::fromStdString(arguments.required(tableOption)),
                                             [&] { return importTable(chosen.preset, csv); });
    chosen.writeChanged(output, imported.preset);
    for (const TableImport::Change& change : imported.changes)
        std::cout << change.path << ": " << cellText(change.before) << " -> " << cellText(change.after)
                  << (change.frames ? " (" + numberText(*change.frames) + " frames)" : "") << '\n';
    printNotes(imported.notes);
    if (imported.changes.empty())
        std::cerr << "golem-cli: the table changes nothing\n";
}

Exit runImport(const Arguments& arguments) {
    const std::string& table = arguments.required(tableOption);
    const QString output = outputFile(arguments, importOutput, FileKind::Preset, {table}).value();
    const ChosenPreset chosen = chosenPreset(arguments);
    const std::string csv = readTextFile(QString::fromStdString(table), spreadsheetLimitMiB);
    (chosen.preset.follows(duel::schema()) && !Table::isOne(csv) ? importMoves : importFields)(
        arguments, chosen, csv, output);
    return Exit::Success;
}

} // namespace

Command importCommand() {
    return {"import", "Apply a move sheet or a timing table to a preset, and print what changed",
            presetOptionsAnd({tableOption, importOutput, mapOption, unitOption, scaleOption, bossOption,
                              stageOption, forceOption}),
            runImport};
}

} // namespace golem::cli
