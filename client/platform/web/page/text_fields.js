// Lays real input elements over the text fields of the game's forms, which gives them the device's keyboard, input methods and paste.

/**
 * @typedef {object} FieldWanted Lengths are in pixels of the canvas.
 * @property {number} left
 * @property {number} top
 * @property {number} width
 * @property {number} height
 * @property {number} textSize
 * @property {string} label
 * @property {string} hint
 * @property {boolean} isSecret
 * @property {boolean} hasFocus
 * @property {string} value
 */

/** @typedef {{element: HTMLInputElement, value: string, wasTouched: boolean, wasShown: boolean}} Field */

export class TextFields {
    /** @type {Map<string, Field>} */
    #fields = new Map();
    #hasKeyboard = !matchMedia("(pointer: coarse)").matches;

    constructor() {
        // Safari brings up its keyboard only for a focus that is given while a touch is being handled.
        addEventListener("touchend", () => {
            for (const { element } of this.#fields.values()) {
                if (element.enterKeyHint === "send") {
                    element.focus({ preventScroll: true });
                }
            }
        });
    }

    /**
     * Shows a field in this frame, and returns what the player has done to it.
     * @param {string} id
     * @param {FieldWanted} wanted
     */
    show(id, wanted) {
        const known = this.#fields.get(id);
        const field = known ?? this.#add(id, wanted);
        const { element } = field;
        for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
            element.style[side] = `${wanted[side] / devicePixelRatio}px`;
        }
        // Safari zooms in on a field whose text is smaller.
        element.style.fontSize = `${Math.max(wanted.textSize / devicePixelRatio, 16)}px`;
        if (wanted.value !== field.value) {
            element.value = wanted.value;
        }
        // A phone's keyboard comes up unasked only for the chat, which is the one field with no label.
        const takesFocus = this.#hasKeyboard || (!known && !wanted.label);
        if (wanted.hasFocus && takesFocus && document.activeElement !== element) {
            element.focus({ preventScroll: true });
        } else if (!wanted.hasFocus && !field.wasTouched) {
            element.blur();
        }
        const state = { value: element.value, wasTouched: field.wasTouched };
        Object.assign(field, { value: element.value, wasTouched: false, wasShown: true });
        return state;
    }

    /** Removes the fields that this frame did not show. */
    endFrame() {
        for (const [id, field] of this.#fields) {
            if (!field.wasShown) {
                field.element.remove();
                this.#fields.delete(id);
            }
            field.wasShown = false;
        }
    }

    /** @param {string} text */
    copy(text) {
        if (isSecureContext) {
            navigator.clipboard.writeText(text).catch(() => this.#copySelection(text));
        } else {
            this.#copySelection(text);
        }
    }

    /**
     * Copies in the only way that a page on plain http has.
     * @param {string} text
     */
    #copySelection(text) {
        const element = Object.assign(document.createElement("input"), { value: text, readOnly: true });
        document.body.append(element);
        element.select();
        document.execCommand("copy");
        element.remove();
    }

    /**
     * @param {string} id
     * @param {FieldWanted} wanted
     */
    #add(id, wanted) {
        const element = document.createElement("input");
        Object.assign(element, { type: wanted.isSecret ? "password" : "text", placeholder: wanted.hint, autocomplete: "off" });
        Object.assign(element, { spellcheck: false, enterKeyHint: wanted.label ? "go" : "send", ariaLabel: wanted.label || "Chat" });
        /** @type {Field} */
        const field = { element, value: "", wasTouched: false, wasShown: true };
        element.addEventListener("focus", () => {
            field.wasTouched = true;
            element.select();
        });
        document.body.append(element);
        this.#fields.set(id, field);
        return field;
    }
}
