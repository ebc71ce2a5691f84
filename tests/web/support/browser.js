// A real browser: Chromium, or with MARBLE_BROWSER=firefox that, on a screen of its own.
import puppeteer from "puppeteer-core";

import { eventually, run, start } from "./processes.js";

export const isFirefox = process.env.MARBLE_BROWSER === "firefox";
const onPath = (...names) => run(["sh", "-c", names.map((name) => `command -v ${name}`).join(" || ")]).trim();

/** Starts an X server, and returns it with the environment for its clients. */
export async function startScreen() {
    const xvfb = start(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]);
    const [, number] = await eventually("Xvfb", () => xvfb.output.match(/^(\d+)$/m));
    return { stop: xvfb.stop, environment: { DISPLAY: `:${number}` } };
}

export async function launchBrowser(flags = []) {
    if (isFirefox) {
        // It has WebGL only with a screen.
        const { environment } = await startScreen();
        return puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr", "firefox"), headless: false, env: { ...process.env, ...environment } });
    }
    return puppeteer.launch({
        executablePath: onPath("chromium", "chromium-browser"),
        args: ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-component-update", ...(process.getuid() === 0 ? ["--no-sandbox"] : []), ...flags],
    });
}

/** Without a GPU every pixel costs time, so the window is small. */
const smallWindow = { width: 480, height: 400 };

/** Opens a tab with a storage of its own, or that of `context`. `prepare` runs before the page's scripts, and `page.log` has its console. */
export async function openPage(t, browser, url, { viewport = smallWindow, context, prepare, isExpectedToFail } = {}) {
    const profile = context ?? (await browser.createBrowserContext());
    const page = await profile.newPage();
    t.after(() => context ?? profile.close());
    page.log = "";
    page.on("console", (message) => (page.log += `${message.text()}\n`));
    page.on("pageerror", (error) => (page.log += `uncaught: ${error.stack}\n`));
    await page.setViewport(viewport);
    if (prepare) {
        await page.evaluateOnNewDocument(prepare);
    }
    await page.goto(url);
    if (!isExpectedToFail) {
        await untilStarted(page);
    }
    return page;
}

export const messageOf = (page) => page.$eval("#message", (element) => element.textContent);

export async function untilStarted(page) {
    await eventually("the game to start", async () => {
        const message = await messageOf(page);
        if (message) {
            throw new Error(`${message}\n${page.log}`);
        }
        return page.$eval("#cover", (cover) => cover.hidden);
    });
    await frames(page);
}

/** Waits for as many frames as a menu needs to act on a press. */
export function frames(page, count = 8) {
    return page.evaluate(async (left) => {
        while (left-- > 0) {
            await new Promise(requestAnimationFrame);
        }
    }, count);
}

export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await frames(page);
    }
}

export const field = (page, label) => eventually(`the field ${label}`, () => page.$(`input[aria-label="${label}"]`));
export const untilLogged = (page, text) => eventually(`the page to say: ${text}`, () => page.log.includes(text));

/** Returns how many colours the next frame has. A blank or lost canvas has one. */
export function countColours(page) {
    return page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        const context = new OffscreenCanvas(120, 100).getContext("2d");
        context.drawImage(document.getElementById("game"), 0, 0, 120, 100);
        return new Set(new Uint32Array(context.getImageData(0, 0, 120, 100).data.buffer)).size;
    });
}
