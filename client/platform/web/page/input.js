// Collects the events of the keyboard, the mouse, the touch screen and the gamepads for the game's next frame.
import { Gamepads } from "./gamepads.js";
import { keyName } from "./keys.js";

/**
 * @typedef {object} GameEvent It has only the members that go with its kind: see window.cpp.
 * @property {string} kind
 * @property {string} [key]
 * @property {number} [plain]
 * @property {number} [printed]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [finger]
 * @property {number} [amount]
 * @property {number} [pad]
 * @property {number} [button]
 * @property {string} [model]
 */

/** These keys stay the browser's: reload, full screen and its tools. */
const browserKeys = ["F5", "F11", "F12"];
/** A text field keeps all other keys to itself. */
const keysOutOfFields = ["Enter", "Escape", "ArrowUp", "ArrowDown"];

export class Input {
    /** @type {GameEvent[]} */
    #events = [];
    #gamepads = new Gamepads();

    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        addEventListener("keydown", (event) => this.#pressKey(event));
        addEventListener("keyup", (event) => this.#events.push({ kind: "KeyUp", key: keyName(event.code || event.key) }));
        addEventListener("blur", () => this.#events.push({ kind: "FocusLost" }));
        addEventListener("focus", () => this.#events.push({ kind: "FocusGained" }));
        this.#listenToPointers(canvas);
        this.#readLayout();
        if (matchMedia("(pointer: coarse)").matches) {
            this.#events.push({ kind: "TouchScreenFound" });
        }
    }

    takeEvents() {
        return [...this.#events.splice(0), ...this.#gamepads.poll()];
    }

    /** @param {KeyboardEvent} event */
    #pressKey(event) {
        const isInField = event.target instanceof HTMLInputElement;
        const isForField = isInField && (event.isComposing || !keysOutOfFields.includes(event.key));
        const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !["Control", "Alt"].includes(event.key);
        if (isForField || isShortcut || browserKeys.includes(event.code) || event.target instanceof HTMLButtonElement) {
            return;
        }
        event.preventDefault();
        if (!event.shiftKey) {
            this.#label(event.code, event.key);
        }
        // The keys of a phone's own keyboard have no position.
        if (!event.repeat) {
            this.#events.push({ kind: "KeyDown", key: keyName(isInField ? event.key : event.code) });
        }
    }

    /** Only Chromium tells the whole layout, and only to a page on https. Elsewhere each key is learned when it is pressed. */
    #readLayout() {
        const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
        keyboard?.getLayoutMap().then((layout) => layout.forEach((text, code) => this.#label(code, text)), () => undefined);
    }

    /**
     * @param {string} code
     * @param {string} text
     */
    #label(code, text) {
        if ([...text].length === 1) {
            const [plain, printed] = [text.toLowerCase(), text.toUpperCase()].map((form) => form.codePointAt(0));
            this.#events.push({ kind: "KeyLabel", key: keyName(code), plain, printed });
        }
    }

    /** @param {HTMLCanvasElement} canvas */
    #listenToPointers(canvas) {
        /** @type {(action: string) => (event: PointerEvent) => void} */
        const report = (action) => (event) => {
            if (event.button <= 0) {
                const kind = (event.pointerType === "mouse" ? "Mouse" : "Touch") + action;
                this.#events.push({ kind, x: event.clientX * devicePixelRatio, y: event.clientY * devicePixelRatio, finger: event.pointerId });
            }
        };
        canvas.addEventListener("pointerdown", report("Down"));
        addEventListener("pointermove", report("Move"));
        addEventListener("pointerup", report("Up"));
        addEventListener("pointercancel", report("Up"));
        canvas.addEventListener("wheel", (event) => {
            const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
            this.#events.push({ kind: "Wheel", amount: -event.deltaY / perNotch });
        }, { passive: true });
        // A tap must not take the focus from a field, a long press must open no menu, and in Safari two thumbs or a double tap must not zoom.
        for (const gesture of ["mousedown", "contextmenu", "gesturestart", "dblclick"]) {
            canvas.addEventListener(gesture, (event) => event.preventDefault());
        }
    }
}
