// A game night across the desktop's game and the page.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { countColours, launchBrowser, openPage, press, startScreen } from "./support/browser.js";
import { eventually, program, run, start } from "./support/processes.js";
import { isRolling, sprint, startServer } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());

test("a window and a browser go from the lobby through a cup to a rematch", async (t) => {
    const server = await startServer(t, sprint, ["--cup", "2", "--mode", "race"]);
    const screen = await startScreen();
    t.after(screen.stop);
    const xdotool = (...words) => run(["xdotool", "mousemove", "300", "300", ...words], { env: { ...process.env, ...screen.environment } });
    const desktop = start([program("marble-client"), server.link, "--name", "Desk", "--private"], { ...screen.environment, ALSOFT_DRIVERS: "null" });
    t.after(desktop.stop);
    const [, link] = await eventually("the invite", () => desktop.output.match(/Friends join with: (\S+)\n/));
    const page = await openPage(t, browser, link.replace("#", "?name=Ada#"));
    const arena = (check) => eventually(`an arena with ${check}`, async () => (await server.arenas()).find((one) => one.private && check(one)));
    await arena(({ lobby, players }) => lobby && players.length === 2);

    xdotool("key", "Escape", "sleep", "0.5", "key", "Return");
    await server.player("Desk", (desk) => desk.ready);
    assert.equal((await arena(() => true)).lobby, true);
    await press(page, "Enter");

    // Ada wins each round, since Desk sets off only once she is home.
    for (const round of [1, 2]) {
        await arena(({ cup, phase }) => cup.round === round && phase === "playing");
        await page.keyboard.down("ArrowRight");
        await server.player("Ada", (ada) => ada.state === "finished");
        await page.keyboard.up("ArrowRight");
        xdotool("keydown", "Right");
        await arena(({ phase }) => phase === "results");
        xdotool("keyup", "Right");
    }
    const { cup } = await arena(() => true);
    assert.deepEqual(cup.standings.map(({ name, points }) => [name, points]), [["Ada", 20], ["Desk", 16]]);

    // A dash skips the results, and on the podium asks for the rematch.
    await eventually("the rematch", async () => {
        xdotool("key", "space");
        await press(page, " ");
        return (await server.arenas()).some((one) => one.private && one.cup.round === 1);
    }, 30_000);
    await server.player("Ada", isRolling);
    assert.deepEqual((await arena(() => true)).cup.standings, []);
    assert.ok((await countColours(page)) > 100);
    assert.doesNotMatch(page.log, /uncaught/);
});
