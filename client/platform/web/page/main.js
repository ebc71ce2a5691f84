// Downloads the game's WebAssembly, and gives it the parts of the page through which it draws, sounds, stores and connects.
import { AudioOutput } from "./audio.js";
import { FullScreen } from "./full_screen.js";
import createGame from "./game.js";
import { GlyphPainter } from "./glyphs.js";
import { Input } from "./input.js";
import { Link } from "./link.js";
import { Renderer } from "./renderer.js";
import { FileStorage } from "./storage.js";
import { TextFields } from "./text_fields.js";

/**
 * @typedef {object} Loader What the page shows until the game is there.
 * @property {number} wasmBytes
 * @property {(share: number) => void} showProgress
 * @property {(text: string) => void} fail
 * @property {() => void} failToDownload
 * @property {() => void} finish
 */

/**
 * Compiles the game while it downloads. It returns nothing if the download fails.
 * @param {Loader} loader
 * @returns {Promise<WebAssembly.Module | undefined>}
 */
async function download(loader) {
    let received = 0;
    const counter = new TransformStream({
        transform(/** @type {Uint8Array} */ chunk, controller) {
            received += chunk.length;
            loader.showProgress(received / loader.wasmBytes);
            controller.enqueue(chunk);
        },
    });
    try {
        const response = await fetch(new URL("game.wasm", import.meta.url));
        if (!response.ok || !response.body) {
            return undefined;
        }
        const headers = { "Content-Type": "application/wasm" };
        return await WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
    } catch (error) {
        if (error instanceof WebAssembly.CompileError) {
            throw new Error("It may be too old: update it, or try another.", { cause: error });
        }
        return undefined;
    }
}

/** @param {Loader} loader */
export async function start(loader) {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl) {
        loader.fail("The game needs WebGL 2, which this browser lacks or has turned off. Turn on its graphics acceleration, or try another browser.");
        return;
    }
    const [compiled, link] = await Promise.all([download(loader), Link.read()]);
    if (!compiled) {
        loader.failToDownload();
        return;
    }
    if (link.problem) {
        loader.fail(link.problem);
        return;
    }
    const storage = new FileStorage();
    const glyphs = new GlyphPainter();
    const game = await createGame({
        page: {
            renderer: new Renderer(gl, canvas),
            audio: "AudioContext" in window ? new AudioOutput() : null,
            input: new Input(canvas),
            textFields: new TextFields(),
            screen: new FullScreen(),
            glyphs,
            storage,
            link,
        },
        instantiateWasm(imports, done) {
            WebAssembly.instantiate(compiled, imports).then(done, (error) => loader.fail(`The game could not start. ${error}`));
            return {};
        },
    });
    storage.mirrorInto(game.FS);
    await glyphs.load(game.FS.readFile("/share/fonts/text.otf"));
    addEventListener("error", (event) => {
        if (event.filename.startsWith(new URL(".", import.meta.url).href)) {
            loader.fail(`The game has stopped on a fault of its own. ${event.message}`);
        }
    });
    game.callMain([]);
    requestAnimationFrame(loader.finish);
}
