import QtQuick
import Golem.App

// A page of LabButton items, one of them selected. A direction moves to the nearest that lies that way.
Item {
    id: field

    required property Game game
    required property bool compact
    required property bool stacked
    // Selected until another is, and again when that one vanishes.
    required property Item home
    readonly property Lab lab: game.lab
    property Item picked: null
    readonly property Item current: picked !== null && picked.visible ? picked : home
    property var buttons: []

    signal accepted(Item button)

    function select(button: Item): void {
        if (button !== current)
            game.playMenuMove();
        picked = button;
    }

    function choose(button: Item): void {
        picked = button;
        game.playMenuConfirm();
        accepted(button);
    }

    function moveBy(right: int, down: int): void {
        const middle = item => item.mapToItem(field, item.width / 2, item.height / 2);
        const from = middle(current);
        let nearest = current;
        let least = Infinity;
        for (const button of buttons.filter(each => each.visible)) {
            const across = middle(button).x - from.x;
            const below = middle(button).y - from.y;
            const sameRow = Math.abs(below) < 12;
            // The next row comes before any beyond it, however far to the side its buttons are.
            const distance = Math.abs(across) + 100 * Math.abs(below);
            if ((sameRow ? across * right : below * down) > 0 && distance < least) {
                nearest = button;
                least = distance;
            }
        }
        select(nearest);
    }

    function take(step: int): void {
        if (step === MenuInput.Accept && current.visible)
            choose(current);
        else if (step === MenuInput.Left || step === MenuInput.Right)
            moveBy(step === MenuInput.Right ? 1 : -1, 0);
        else if (step === MenuInput.Up || step === MenuInput.Down)
            moveBy(0, step === MenuInput.Down ? 1 : -1);
    }
}
