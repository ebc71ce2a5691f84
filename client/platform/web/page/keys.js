// The game's names for the keys, by their position. They are those of client/platform/keys.h.

/** @type {Record<string, string | undefined>} */
const otherNames = {
    ControlLeft: "Left Ctrl", ShiftLeft: "Left Shift", AltLeft: "Left Alt", MetaLeft: "Left System",
    ControlRight: "Right Ctrl", ShiftRight: "Right Shift", AltRight: "Right Alt", MetaRight: "Right System",
    ContextMenu: "Menu", BracketLeft: "[", BracketRight: "]", Semicolon: ";", Period: ".", Slash: "/",
    Backquote: "`", Equal: "=", Minus: "-", PageUp: "Page Up", PageDown: "Page Down", NumpadEnter: "Enter",
    NumpadAdd: "Num +", NumpadSubtract: "Num -", NumpadMultiply: "Num *", NumpadDivide: "Num /",
};

/** @param {string} code A `KeyboardEvent.code`. */
export function keyName(code) {
    return otherNames[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "Num ");
}
