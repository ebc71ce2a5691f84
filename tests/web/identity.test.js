// Who a player is, through reloads, other tabs and a blocked storage, and what the page does with no server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { countColours, field, frames, launchBrowser, openPage, press, untilStarted } from "./support/browser.js";
import { startStaticHost } from "./support/hosts.js";
import { eventually, root } from "./support/processes.js";
import { scoreAGem, startServer, yard } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());

const fixture = (name) => readFileSync(join(root, "tests/fixtures", name));
const storedFiles = (page, ending) => page.evaluate((end) => Object.keys(localStorage).filter((key) => key.endsWith(end)), ending);

test("a name is typed in any script, and a reload gets the seat and the score back", async (t) => {
    const name = "Zoë 弹珠 Мяч";
    const server = await startServer(t, yard);
    const page = await openPage(t, browser, server.link);
    await field(page, "Your name");
    await page.keyboard.type(name);
    await frames(page);
    await press(page, "Enter");
    const { score } = await scoreAGem(server, page, name);

    await page.reload();
    await untilStarted(page);
    await page.keyboard.down("ArrowRight");
    await server.player(name, (player) => player.score > score);
    assert.equal((await server.arenas())[0].players.length, 1);
    assert.equal(server.process.output.match(/player joined/g).length, 1);
});

test("a second tab is a second player, and the first keeps its seat and score while it is hidden", async (t) => {
    const server = await startServer(t, yard);
    const context = await browser.createBrowserContext();
    t.after(() => context.close());
    const first = await openPage(t, browser, `${server.link}?name=Ada`, { context });
    const { score } = await scoreAGem(server, first, "Ada");
    await openPage(t, browser, `${server.link}?name=Bob`, { context });
    await server.player("Bob");
    await first.waitForFunction(() => document.hidden, { polling: 50 });
    await server.player("Ada", (ada) => !ada.connected);

    await first.bringToFront();
    assert.ok((await server.player("Ada", (ada) => ada.connected)).score >= score);
    assert.equal((await server.arenas())[0].players.length, 2);
});

test("with the storage blocked, it plays as a guest", async (t) => {
    const server = await startServer(t, yard);
    const prepare = () => {
        for (const kind of ["localStorage", "sessionStorage"]) {
            Object.defineProperty(window, kind, { get() { throw new DOMException("blocked", "SecurityError"); } });
        }
    };
    const page = await openPage(t, browser, `${server.link}?name=Ada`, { prepare });
    await server.player("Ada");
    assert.doesNotMatch(page.log, /uncaught/);
});

test("a storage of format 1 gives its settings and its identity", async (t) => {
    const stored = JSON.parse(fixture("browser-storage-format-1.json"));
    const server = await startServer(t, yard);
    const page = await openPage(t, browser, server.link, { prepare: `Object.assign(localStorage, ${JSON.stringify(stored)})` });
    await press(page, "Enter");
    await server.player("Stored Zoë");
    assert.match(server.admin("players"), /e639d8de9e6000d4/);
});

test("with no server, a game against bots is played, and its replay takes the place of the oldest and is watched", async (t) => {
    const page = await openPage(t, browser, await startStaticHost(t));
    await page.evaluate(() => {
        for (const year of [2001, 2002]) {
            localStorage[`marble-arena/1/user/data/replays/${year}.replay`] = "A".repeat(1_500_000);
        }
    });
    // A hastened clock lets the bots end the round soon.
    await page.evaluate(() => {
        const now = performance.now.bind(performance);
        const start = now();
        performance.now = () => start + 4 * (now() - start);
    });
    await press(page, "Enter");
    await eventually("a replay", () => press(page, "F6").then(async () => (await storedFiles(page, "(race).replay")).length > 0));
    assert.deepEqual([(await storedFiles(page, "2001.replay")).length, (await storedFiles(page, "2002.replay")).length], [0, 1]);

    await page.reload();
    await untilStarted(page);
    await press(page, "ArrowDown", "ArrowDown", "ArrowRight", "Enter", "Enter");
    await press(page, " ");
    assert.ok((await countColours(page)) > 100);
    assert.doesNotMatch(page.log, /uncaught|warning/);
});
