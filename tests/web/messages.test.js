// What the page says when it cannot play. The game's own messages are drawn on the canvas, and go to the console too.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { field, frames, launchBrowser, messageOf, openPage, press, untilLogged, untilStarted } from "./support/browser.js";
import { startStaticHost } from "./support/hosts.js";
import { serverIp } from "./support/network.js";
import { eventually } from "./support/processes.js";
import { startServer, yard } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());

const failureOf = (page) => eventually("a message", () => messageOf(page));

test("no WebGL", async (t) => {
    const prepare = () => (HTMLCanvasElement.prototype.getContext = () => null);
    assert.match(await failureOf(await openPage(t, browser, await startStaticHost(t), { prepare, isExpectedToFail: true })), /needs WebGL 2/);
});

test("no server", async (t) => {
    await untilLogged(await openPage(t, browser, `${await startStaticHost(t)}?name=Ada&server=${serverIp}:9999`), "does not answer");
});

test("a server that is down behind its proxy", async (t) => {
    const prepare = () => {
        const { fetch } = window;
        window.fetch = (url, options) => (String(url).endsWith("server.json") ? Promise.resolve(new Response("", { status: 502 })) : fetch(url, options));
    };
    assert.match(await failureOf(await openPage(t, browser, await startStaticHost(t), { prepare, isExpectedToFail: true })), /does not answer/);
});

test("a full server", async (t) => {
    const server = await startServer(t, yard, ["--max-players", "1", "--arenas", "1"]);
    await openPage(t, browser, `${server.link}?name=Ada`);
    await server.player("Ada");
    await untilLogged(await openPage(t, browser, `${server.link}?name=Bob`), "is full");
});

test("a wrong password, and then the right one", async (t) => {
    const server = await startServer(t, yard, ["--password", "sesame"]);
    const page = await openPage(t, browser, `${server.link}?name=Ada`);
    for (const [message, password] of [["needs a password", "barley"], ["not the server's password", "sesame"]]) {
        await untilLogged(page, message);
        await field(page, "Password");
        await page.keyboard.type(password);
        await frames(page);
        await press(page, "Enter");
    }
    await server.player("Ada");
});

test("a code that is unknown, or is none", async (t) => {
    const server = await startServer(t, yard);
    await untilLogged(await openPage(t, browser, `${server.link}?name=Ada#BCDFGH`), "no arena with the code");
    await untilLogged(await openPage(t, browser, `${server.link}?name=Ada#BCD`), "cut short");
});

test("a cached page whose files are gone, which the button replaces", async (t) => {
    let isStale = true;
    const link = await startStaticHost(t, (name, contents) => (isStale && name === "/index.html" ? String(contents).replaceAll(/[0-9a-f]{16}/g, "0ld") : contents));
    const page = await openPage(t, browser, link, { isExpectedToFail: true });
    assert.match(await failureOf(page), /out of date/);
    isStale = false;
    await Promise.all([page.waitForNavigation(), page.click("#reload")]);
    await untilStarted(page);
});

test("a server of another version", async (t) => {
    // The protocol's number follows "MRBL" in each datagram of the handshake.
    const prepare = () => {
        const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
        Object.defineProperty(MessageEvent.prototype, "data", {
            get() {
                const data = get.call(this);
                return data instanceof ArrayBuffer ? new Uint8Array(data).fill(9, 4, 6).buffer : data;
            },
        });
    };
    const server = await startServer(t, yard);
    await untilLogged(await openPage(t, browser, `${server.link}?name=Ada`, { prepare }), "runs version");
});
