import QtQuick
import Golem.Input
import Golem.Window

// A column or a row of MenuEntry items, one of them selected.
Grid {
    id: list

    required property Game game
    property bool across: false
    property real entryHeight: 42
    // The selection is elsewhere on the screen for now.
    property bool dimmed: false
    property Item current: null

    signal entered
    signal accepted

    function entries(): var {
        return Array.from(visibleChildren).filter(child => !(child instanceof Repeater));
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
        accepted();
    }

    function take(step: int): void {
        const all = entries();
        if (step === MenuInput.Accept)
            choose(current);
        else if (step === MenuInput.Down || (across && step === MenuInput.Right))
            select(all[(all.indexOf(current) + 1) % all.length]);
        else if (step === MenuInput.Up || (across && step === MenuInput.Left))
            select(all[(all.indexOf(current) + all.length - 1) % all.length]);
    }

    columns: across ? 16 : 1
    spacing: across ? 6 : 4
    verticalItemAlignment: Grid.AlignVCenter
    onVisibleChildrenChanged: keepSelectionInSight()
    Component.onCompleted: current = entries()[0]
}
