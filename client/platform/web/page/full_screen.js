// Full screen, which a browser grants only a moment after it is asked, may refuse, and leaves by itself on Esc.

export class FullScreen {
    #isOn = false;

    constructor() {
        document.addEventListener("fullscreenchange", () => (this.#isOn = Boolean(document.fullscreenElement)));
    }

    isFullScreen() {
        return this.#isOn;
    }

    /** @param {boolean} wanted */
    setFullScreen(wanted) {
        if (!document.fullscreenEnabled) {
            return;
        }
        this.#isOn = wanted;
        const change = wanted ? document.documentElement.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen();
        change.catch(() => (this.#isOn = Boolean(document.fullscreenElement)));
    }
}
