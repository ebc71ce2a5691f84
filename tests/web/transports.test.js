// The page plays beside the desktop's game over each transport, and finds one that works.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { countColours, launchBrowser, openPage, press, startScreen, untilLogged } from "./support/browser.js";
import { startProxy, startStaticHost } from "./support/hosts.js";
import { browserIp, ip, moveTo } from "./support/network.js";
import { program, run, start } from "./support/processes.js";
import { isRolling, scoreAGem, sprint, startServer, yard } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());

for (const transport of ["webrtc", "websocket"]) {
    test(`a round is played to its results beside the desktop's game over ${transport}`, async (t) => {
        const server = await startServer(t, sprint);
        const screen = await startScreen();
        t.after(screen.stop);
        const desktop = start([program("marble-client"), server.link, "--name", "Desk"], { ...screen.environment, ALSOFT_DRIVERS: "null" });
        t.after(desktop.stop);
        const page = await openPage(t, browser, `${server.link}?name=Ada&transport=${transport}`);
        assert.equal(await page.evaluate(() => isSecureContext), false);
        assert.equal((await server.player("Desk", isRolling)).transport, "udp");
        await server.player("Ada", (ada) => isRolling(ada) && ada.transport === transport);

        await page.keyboard.down("ArrowRight");
        run(["xdotool", "mousemove", "300", "300", "keydown", "Right"], { env: { ...process.env, ...screen.environment } });
        for (const name of ["Ada", "Desk"]) {
            assert.equal((await server.player(name, (player) => player.phase === "results")).state, "finished");
        }
        assert.ok((await countColours(page)) > 100);
        assert.doesNotMatch(page.log, /uncaught|Content.Security.Policy/i);

        await press(page, "F6");
        await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith(".replay")));
    });
}

test("a WebSocket takes over when UDP does not get through", async (t) => {
    const server = await startServer(t, yard);
    ip("rule add ipproto udp blackhole");
    t.after(() => ip("rule delete ipproto udp blackhole"));
    await openPage(t, browser, `${server.link}?name=Ada`);
    assert.equal((await server.player("Ada")).transport, "websocket");
});

test("a change of network keeps the seat and the score", async (t) => {
    const server = await startServer(t, yard);
    const page = await openPage(t, browser, `${server.link}?name=Ada`);
    const { score } = await scoreAGem(server, page, "Ada");
    moveTo("192.168.77.4");
    t.after(() => moveTo(browserIp));
    await page.keyboard.down("ArrowRight");
    await server.player("Ada", (ada) => ada.score > score);
    assert.equal((await server.arenas())[0].players.length, 1);
    assert.match(server.admin("players"), /192\.168\.77\.4/);
});

test("behind a trusted proxy, a ban falls on the forwarded address", async (t) => {
    const server = await startServer(t, yard, ["--trusted-proxy", browserIp]);
    const page = await openPage(t, browser, `${await startProxy(t, server.link, "203.0.113.7")}?name=Ada`);
    await openPage(t, browser, `${await startProxy(t, server.link, "203.0.113.8")}?name=Bob`);
    assert.equal((await server.player("Ada")).transport, "websocket");
    await server.player("Bob");
    server.admin("ban", "203.0.113.7");
    await untilLogged(page, "banned");
    assert.doesNotMatch(server.admin("players"), /Ada/);
    assert.match(server.admin("players"), /Bob.*203\.0\.113\.8/);
});

test("a page on a static host joins the server that its link names", async (t) => {
    const server = await startServer(t, yard);
    await openPage(t, browser, `${await startStaticHost(t)}?name=Ada&server=${new URL(server.link).host}`);
    await server.player("Ada", (ada) => ada.transport === "webrtc");
});
