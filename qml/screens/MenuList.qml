import QtQuick
import Golem.App

// MenuEntry items, one of them selected: a column, a row, or primary ones over a row of the rest.
Flow {
    id: list

    required property Game game
    property bool across: false
    property bool footed: false
    property real entryHeight: 42
    // Whether a step back from the first entry leads to the last.
    property bool wrapsBack: true
    // The selection is elsewhere on the screen for now.
    property bool dimmed: false
    property Item current: null
    // Left and Right move the selection.
    readonly property bool inRow: row().includes(current)
    // What each entry of the footer adds to its label's width, so that together they fill the row.
    readonly property real slack: {
        const footer = row();
        return Math.floor(footer.reduce((left, entry) => left - entry.labelWidth - spacing, width + spacing) / Math.max(footer.length, 1));
    }

    signal entered
    // It names the entry, since choosing one can hide it and so move `current`.
    signal accepted(Item entry)

    function entries(): var {
        return Array.from(visibleChildren).filter(child => !(child instanceof Repeater));
    }

    function row(): var {
        return entries().filter(entry => entry.inRow);
    }

    // An entry can vanish while it is selected.
    function keepSelectionInSight(): void {
        if (!entries().includes(current))
            current = entries()[0] ?? null;
    }

    function select(entry: Item): void {
        if (entry !== current)
            game.playMenuMove();
        current = entry;
        entered();
    }

    function choose(entry: Item): void {
        current = entry;
        game.playMenuConfirm();
        accepted(entry);
    }

    function take(step: int): void {
        const sideways = inRow && (step === MenuInput.Left || step === MenuInput.Right);
        const among = sideways ? row() : entries();
        const way = step === MenuInput.Up || step === MenuInput.Left ? among.length - 1 : 1;
        if (step === MenuInput.Accept)
            choose(current);
        else if (way > 1 && !wrapsBack && current === among[0])
            return;
        else if (sideways || step === MenuInput.Up || step === MenuInput.Down)
            select(among[(among.indexOf(current) + way) % among.length]);
    }

    spacing: across ? 6 : 4
    onVisibleChildrenChanged: keepSelectionInSight()
    Component.onCompleted: current = entries()[0]
}
