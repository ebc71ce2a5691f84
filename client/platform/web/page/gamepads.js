// Turns the state of the gamepads, which a browser only lets a page poll, into events.

/** The buttons of the standard mapping, in the order of `PadButton` in client/platform/pad_buttons.h. */
const standardButtons = [0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 8, 9, 12, 13, 14, 15];

export class Gamepads {
    /** @type {Map<number, {axes: number[], buttons: boolean[]}>} */
    #known = new Map();

    poll() {
        /** @type {import("./input.js").GameEvent[]} */
        const events = [];
        const pads = "getGamepads" in navigator ? navigator.getGamepads() : [];
        for (const pad of this.#known.keys()) {
            if (!pads[pad]?.connected) {
                this.#known.delete(pad);
                events.push({ kind: "PadDisconnected", pad });
            }
        }
        for (const gamepad of pads) {
            if (gamepad?.connected) {
                events.push(...this.#changesOf(gamepad));
            }
        }
        return events;
    }

    /**
     * @param {Gamepad} gamepad
     * @returns {Generator<import("./input.js").GameEvent>}
     */
    *#changesOf(gamepad) {
        const pad = gamepad.index;
        const before = this.#known.get(pad);
        const axes = gamepad.axes.slice(0, 2);
        const buttons = standardButtons.map((button) => gamepad.buttons[button]?.pressed ?? false);
        this.#known.set(pad, { axes, buttons });
        if (!before) {
            yield { kind: "PadConnected", pad, model: gamepad.id };
        }
        for (const [axis, position] of axes.entries()) {
            if (position !== before?.axes[axis]) {
                yield { kind: axis === 0 ? "PadStickX" : "PadStickY", pad, amount: 100 * position };
            }
        }
        for (const [button, isDown] of buttons.entries()) {
            if (isDown !== (before?.buttons[button] ?? false)) {
                yield { kind: isDown ? "PadButtonDown" : "PadButtonUp", pad, button };
            }
        }
    }
}
