// Paints single characters with the browser's own text renderer, which has the device's fonts for every script.

const family = "Marble Arena";

export class GlyphPainter {
    #canvas = document.createElement("canvas");
    #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { willReadFrequently: true }));

    /** @param {Uint8Array<ArrayBuffer>} file The game's font. */
    async load(file) {
        try {
            document.fonts.add(await new FontFace(family, file, { weight: "600" }).load());
        } catch {
            // Some browsers are set to refuse fonts from pages. The device's own then stands in.
        }
    }

    /**
     * Returns the character in white, and where that is from the pen on the baseline.
     * @param {number} code
     * @param {number} size
     * @param {number} thickness The character is made this much fatter all round, for an outline.
     */
    paint(code, size, thickness) {
        const context = this.#context;
        const character = String.fromCodePoint(code);
        const font = `600 ${size}px "${family}", system-ui, sans-serif`;
        context.font = font;
        const metrics = context.measureText(character);
        const margin = Math.ceil(thickness) + 1;
        const left = -Math.ceil(metrics.actualBoundingBoxLeft) - margin;
        const top = -Math.ceil(metrics.actualBoundingBoxAscent) - margin;
        const width = Math.max(Math.ceil(metrics.actualBoundingBoxRight) + margin - left, 1);
        const height = Math.max(Math.ceil(metrics.actualBoundingBoxDescent) + margin - top, 1);
        if (width > this.#canvas.width || height > this.#canvas.height) {
            this.#canvas.width = this.#canvas.height = 2 * Math.max(width, height);
            context.font = font;
        }
        context.clearRect(0, 0, width, height);
        context.fillStyle = context.strokeStyle = "white";
        context.fillText(character, -left, -top);
        if (thickness > 0) {
            context.lineWidth = 2 * thickness;
            context.lineJoin = "round";
            context.strokeText(character, -left, -top);
        }
        return { left, top, width, height, advance: metrics.width, pixels: context.getImageData(0, 0, width, height).data };
    }
}
