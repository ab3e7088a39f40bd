#include "game/formats/InputScript.h"

#include "game/formats/TextFile.h"
#include "game/formats/TypedNumbers.h"
#include "game/preset/BadInput.h"
#include "game/preset/Spelling.h"

#include <algorithm>

namespace golem {
namespace {

using Words = std::vector<std::string_view>;

/// Stops one word past the longest action, which is enough to refuse the line.
Words wordsOf(std::string_view line) {
    constexpr std::string_view blanks = " \t";
    constexpr std::size_t mostWords = 5;
    Words words;
    for (std::size_t begin = line.find_first_not_of(blanks);
         begin != line.npos && words.size() < mostWords;) {
        const std::size_t end = line.find_first_of(blanks, begin);
        words.push_back(line.substr(begin, end - begin));
        begin = line.find_first_not_of(blanks, end);
    }
    return words;
}

double tilt(std::string_view word) {
    const double value = numberFromText(word);
    if (std::abs(value) > 1)
        throw BadInput("a move runs from -1 to 1, not " + numberText(value));
    return value;
}

Button buttonFor(const std::string& action, const RuleSet& ruleSet) {
    Names actions;
    for (const HeroAction& known : ruleSet.actions()) {
        if (known.name == action)
            return known.button;
        actions.emplace_back(known.name);
    }
    actions.emplace_back("move");
    for (const RuleSet* other : ruleSets())
        if (std::ranges::count(other->actions(), action, &HeroAction::name) > 0)
            throw BadInput(inQuotes(action) + " is an action of " + other->schema().title() + ", not of " +
                           ruleSet.schema().title() + "; try " + listOfAlternatives(actions));
    const std::string hint = didYouMean(action, actions);
    throw BadInput(inQuotes(action) + " is not an action" +
                   (hint.empty() ? "; try " + listOfAlternatives(actions) : hint));
}

void act(Input& input, const Words& words, const RuleSet& ruleSet) {
    const std::string action =
        QString::fromUtf8(words[1].data(), qsizetype(words[1].size())).toLower().toStdString();
    if (action == "move") {
        if (words.size() != 4)
            throw BadInput("a move needs two numbers, as in \"1.5 move 0 1\": right, then forward");
        input.move(tilt(words[2]), tilt(words[3]));
        return;
    }
    input.press(buttonFor(action, ruleSet));
    if (words.size() > 2)
        throw BadInput(inQuotes(words[2]) + " stands after the action; write one action a line");
}

} // namespace

InputScript::InputScript(std::string_view text, const RuleSet& ruleSet) {
    forEachLine(text, [&](std::string_view line) { readLine(line, ruleSet); });
}

Input InputScript::at(Tick tick) const {
    if (tick < std::ssize(m_inputs))
        return m_inputs[tick];
    return m_inputs.empty() ? Input() : Input{m_inputs.back().right, m_inputs.back().forward};
}

void InputScript::readLine(std::string_view line, const RuleSet& ruleSet) {
    const Words words = wordsOf(line.substr(0, line.find('#')));
    if (words.empty())
        return;
    if (words.size() == 1)
        throw BadInput(inQuotes(words[0]) +
                       " must be a time and an action with a space between, as in \"2.5 dodge\"");
    const double seconds = numberFromText(words[0]);
    const Tick tick = tickInFight(seconds);
    if (seconds < m_lastSeconds)
        throw BadInput("times must never decrease, but " + numberText(seconds) + " follows " +
                       numberText(m_lastSeconds));
    m_lastSeconds = seconds;
    m_inputs.resize(tick + 1, at(tick));
    act(m_inputs.back(), words, ruleSet);
}

std::string scriptOf(std::span<const Input> inputs, const RuleSet& ruleSet) {
    std::string script;
    Input held;
    for (Tick tick = 0; tick < std::ssize(inputs); ++tick) {
        const Input input = inputs[tick];
        // Three decimals name any tick.
        const auto write = [&](std::string_view action) {
            script +=
                numberText(std::round(toSeconds(tick) * 1000) / 1000) + ' ' + std::string(action) + '\n';
        };
        if (input.right != held.right || input.forward != held.forward)
            write("move " + numberText(double(input.right) / Input::fullTilt) + ' ' +
                  numberText(double(input.forward) / Input::fullTilt));
        held = input;
        for (const HeroAction& action : ruleSet.actions())
            if (input.pressed(action.button))
                write(action.name);
    }
    return script;
}

InputScript readInputScript(const QString& path, const RuleSet& ruleSet) {
    constexpr int limitMiB = 32;
    const std::string text = readTextFile(path, limitMiB);
    return blaming(path.toStdString(), [&] { return InputScript(text, ruleSet); });
}

} // namespace golem
