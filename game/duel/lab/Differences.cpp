#include "game/duel/lab/Differences.h"

#include "game/duel/players/Batch.h"
#include "game/duel/players/Figures.h"
#include "game/preset/Titles.h"

#include <algorithm>
#include <set>

namespace golem::lab {
namespace {

using namespace playtest;

constexpr char absent[] = "—";

/// A stand-in that has not won by then is taken to have lost.
constexpr Tick patience = 600 * ticksPerSecond;

const Value* valueInEffect(const Preset& preset, const std::string& path) {
    const std::optional<Slot> slot = preset.slotAt(path);
    return slot && preset.applies(*slot) ? preset.find(path) : nullptr;
}

std::string valueText(const Field& field, const Value* value) {
    return value ? valueInWords(field, *value) : absent;
}

std::string ownerOf(const Slot& slot) {
    const std::string group(slot.field->group);
    const Collection* list = slot.field->collection;
    if (!list || list->keys == Collection::Keys::Named)
        return list ? slot.entry.key : group;
    const std::string own = group + ' ' + std::to_string(slot.entry.index + 1);
    if (!list->parent)
        return own;
    const std::string ownerKey = slot.ownerPath().substr(list->parent->path.size() + 1);
    return own + " of " +
           (list->parent->keys == Collection::Keys::Named
                ? ownerKey
                : "phase " + std::to_string(slot.entry.indices[0] + 1));
}

FigureChange rateMoved(std::string title, const Rate& before, const Rate& after) {
    const double points = std::round(100 * after.share()) - std::round(100 * before.share());
    const bool clear = points != 0 && (after.interval().low > before.interval().high ||
                                       before.interval().low > after.interval().high);
    const std::string unclear = points == 0 ? "no change" : "within chance";
    return {std::move(title), percentText(before.share()), percentText(after.share()),
            clear ? (points > 0 ? "+" : "−") + numberText(std::abs(points)) +
                        (std::abs(points) == 1 ? " point" : " points")
                  : unclear,
            clear ? int(std::copysign(1, points)) : 0};
}

FigureChange countMoved(std::string title, double before, double after, const std::string& unit = {}) {
    const double rise = after - before;
    return {std::move(title), numberText(before) + unit, numberText(after) + unit,
            rise == 0 ? "no change" : (rise > 0 ? "+" : "−") + numberText(std::abs(rise)) + unit,
            rise == 0 ? 0 : int(std::copysign(1, rise))};
}

} // namespace

std::vector<FieldChange> fieldsThatDiffer(const Preset& before, const Preset& after) {
    std::vector<FieldChange> changes;
    std::set<std::string> listed;
    for (const auto& [preset, other] : {std::pair(&after, &before), std::pair(&before, &after)})
        for (const Slot& slot : preset->activeSlots()) {
            const std::string path = slot.path();
            const Value* was = valueInEffect(before, path);
            const Value* is = valueInEffect(after, path);
            // The first field of an attack or a stage, its kind or its pattern, stands for all of it.
            const bool whole = !other->slotAt(path);
            const std::string entry = whole ? slot.entry.path : path;
            if (whole && slot.field->collection->parent && listed.contains(slot.ownerPath()))
                continue;
            if ((was && is && *was == *is) || !listed.insert(entry).second)
                continue;
            changes.push_back({path, std::string(slot.field->label) + " (" + ownerOf(slot) + ')',
                               valueText(*slot.field, was), valueText(*slot.field, is)});
        }
    return changes;
}

Fairness fairnessOf(const Preset& preset, int fights, std::uint64_t seed, const Work& work) {
    constexpr double step = 1.0 / (people.size() + 1);
    Fairness fairness{check(preset, seed, work.part(0, step))};
    for (std::size_t index = 0; index < people.size(); ++index)
        fairness.firstAttempts[index] =
            runBatch(preset, {.player = people[index], .fights = fights, .seed = seed, .timeLimit = patience},
                     work.part(step * double(index + 1), step * double(index + 2)));
    return fairness;
}

std::vector<FigureChange> figuresMoved(const Fairness& before, const Fairness& after) {
    std::vector<FigureChange> figures;
    for (std::size_t index = 0; index < people.size(); ++index)
        figures.push_back(rateMoved("First-attempt wins, " + std::string(standInName(people[index])),
                                    before.firstAttempts[index].wins(), after.firstAttempts[index].wins()));
    const auto regular = std::size_t(std::ranges::find(people, StandInKind::Regular) - people.begin());
    const BatchResult& was = before.firstAttempts[regular];
    const BatchResult& is = after.firstAttempts[regular];
    figures.push_back(
        rateMoved("Attacks that hit, regular", was.attempts.back().hits, is.attempts.back().hits));
    figures.push_back(countMoved("Median fight, regular", std::round(was.medianSeconds),
                                 std::round(is.medianSeconds), " s"));
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        const auto count = [severity](const Fairness& fairness) {
            return double(std::ranges::count(fairness.findings, severity, &Finding::severity));
        };
        figures.push_back(
            countMoved(severity == Severity::Error ? "Errors" : "Warnings", count(before), count(after)));
    }
    return figures;
}

Findings findingsOnlyIn(const Findings& findings, const Findings& others) {
    Findings only = findings;
    std::erase_if(only, [&](const Finding& finding) {
        return std::ranges::any_of(others, [&](const Finding& other) {
            return other.id == finding.id && other.path == finding.path;
        });
    });
    return only;
}

} // namespace golem::lab
