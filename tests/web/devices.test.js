// The touch screen, gamepads, sound, full screen and the graphics context.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";

import { countColours, field, frames, isFirefox, launchBrowser, openPage, press } from "./support/browser.js";
import { eventually, run, tempFolder } from "./support/processes.js";
import { isRolling, startServer, yard } from "./support/server.js";

const browser = await launchBrowser(["--autoplay-policy=document-user-activation-required"]);
after(() => browser.close());

for (const [width, height] of [[360, 740], [740, 360]]) {
    test(`two thumbs steer and dash at once on a phone of ${width} by ${height}`, { skip: isFirefox && "it emulates no phone" }, async (t) => {
        const server = await startServer(t, yard);
        const page = await openPage(t, browser, server.link, { viewport: { width, height, isMobile: true, hasTouch: true } });
        // The watch button is the fourth row, and the name's field is in the first. A spectator comes into play by a dash.
        const row = await (await field(page, "Your name")).boundingBox();
        await page.touchscreen.tap(width / 2, row.y + 4.3 * row.height);
        await server.player("Player", (player) => player.spectator);
        await frames(page);
        const stick = await page.touchscreen.touchStart(80, height - 100);
        await stick.move(170, height - 100);
        await page.touchscreen.touchStart(width - 80, height - 100);
        await server.player("Player", (player) => player.score > 0);
        assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
    });
}

test("on a phone, the chat's button leads straight into its field", { skip: isFirefox && "it emulates no phone" }, async (t) => {
    const server = await startServer(t, yard, ["--log-chat"]);
    const page = await openPage(t, browser, `${server.link}?name=Ada`, { viewport: { width: 400, height: 700, isMobile: true, hasTouch: true } });
    await server.player("Ada", isRolling);
    const finger = await page.touchscreen.touchStart(33, 200);
    await field(page, "Chat");
    await finger.end();
    await frames(page);
    await page.keyboard.type("from a phone");
    await frames(page);
    await press(page, "Enter");
    await eventually("the line in the log", () => server.process.output.includes("from a phone"));
});

test("a gamepad steers, and so do keys by their position", async (t) => {
    const prepare = () => {
        window.pad = { index: 0, id: "pad", connected: false, axes: [0, 0], buttons: [] };
        navigator.getGamepads = () => [window.pad];
    };
    const server = await startServer(t, yard);
    const page = await openPage(t, browser, `${server.link}?name=Ada`, { prepare });
    const { x } = await server.player("Ada", isRolling);
    await page.evaluate(() => Object.assign(window.pad, { connected: true, axes: [1, 0] }));
    await server.player("Ada", (ada) => ada.x > x + 50);
    await page.evaluate(() => (window.pad.connected = false));
    // On a French keyboard, the key in the place of A is Q.
    await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyA", key: "q" })));
    await server.player("Ada", (ada) => ada.x <= x);
});

test("a key starts the sound", { skip: isFirefox && "it plays nothing without a sound card" }, async (t) => {
    const prepare = () => {
        const { connect } = AudioNode.prototype;
        AudioNode.prototype.connect = function (to) {
            if (to instanceof AudioDestinationNode) {
                window.meter = connect.call(this, new AnalyserNode(this.context));
            }
            return connect.call(this, to);
        };
    };
    const server = await startServer(t, yard);
    const page = await openPage(t, browser, `${server.link}?name=Ada`, { prepare });
    await server.player("Ada", isRolling);

    await page.evaluate(() => window.meter.context.suspend());
    await page.keyboard.down("ArrowRight");
    await page.keyboard.press(" ");
    await page.waitForFunction(() => {
        const samples = new Float32Array(window.meter.fftSize);
        window.meter.getFloatTimeDomainData(samples);
        return window.meter.context.state === "running" && samples.some((sample) => Math.abs(sample) > 0.001);
    });
});

test("chat is typed in any script, in the browser's own field", async (t) => {
    const server = await startServer(t, yard, ["--log-chat"]);
    const page = await openPage(t, browser, `${server.link}?name=Ada`);
    await server.player("Ada", isRolling);
    await press(page, "t");
    await field(page, "Chat");
    await page.keyboard.type("<b>wasd 你好");
    await frames(page);
    await press(page, "Enter");
    await eventually("the line in the log", () => server.process.output.includes("<b>wasd 你好"));
});

test("the picture fills the window at any density, goes full screen, and comes back after a lost context", async (t) => {
    const server = await startServer(t, yard);
    const page = await openPage(t, browser, `${server.link}?name=Ada`);
    await server.player("Ada", isRolling);
    await page.setViewport({ width: 400, height: 300, deviceScaleFactor: 1.5 });
    await page.waitForFunction(() => document.getElementById("game").width === 600 && document.getElementById("game").height === 450);

    await page.evaluate(() => (window.loser = document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext());
    await eventually("a blank canvas", async () => (await countColours(page)) === 1);
    await page.evaluate(() => window.loser.restoreContext());
    await eventually("the picture", async () => (await countColours(page)) > 100);

    await press(page, "Escape", "ArrowUp", "ArrowUp", "Enter", ...Array(8).fill("ArrowDown"), "Enter");
    await page.waitForFunction(() => document.fullscreenElement);
    assert.doesNotMatch(page.log, /uncaught/);
});

test("a private arena's QR code is a link that leads a friend into it", async (t) => {
    const server = await startServer(t, yard);
    const owner = await openPage(t, browser, server.link, { viewport: { width: 480, height: 640 } });
    await press(owner, "ArrowDown", "ArrowDown", "Enter");
    await owner.waitForFunction(() => location.hash);
    await frames(owner);
    const picture = join(tempFolder(), "invite.png");
    await owner.screenshot({ path: picture });
    const link = run(["zbarimg", "--quiet", "--raw", "--nodbus", picture]).trim();
    assert.match(link, new RegExp(`^${server.link}#[2-9A-Z]{6}$`));

    await openPage(t, browser, link.replace("#", "?name=Bob#"));
    await server.player("Bob");
    assert.deepEqual((await server.arenas()).filter((arena) => arena.private).map((arena) => arena.players.length), [2]);
});
