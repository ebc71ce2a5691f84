// The real marble-server, seen through its status route and its console.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { onServer, serverIp } from "./network.js";
import { eventually, program, run, start, tempFolder } from "./processes.js";

/** A race that is won by steering to the right. */
export const sprint = "############\n#S___o____E#\n#S___o____E#\n#S___o____E#\n############\n@120@Sprint@";
/** A race that nobody can finish. One gem is just right of the start, and another far beyond it. */
export const yard = `${"#".repeat(25)}\n${`#So${"_".repeat(19)}o#E\n`.repeat(3)}${"#".repeat(25)}\n@600@Yard@`;

/** The tests see by its score that a marble has been steered, and is still the same. */
const gemsGivePoints = ["--rules-finish-order=false"];

/** Starts a server that ends with the test `t`. `level` is the text of a level file, or the name of a bundled one. */
export async function startServer(t, level, flags = []) {
    const folder = tempFolder();
    const file = join(folder, "level.txt");
    writeFileSync(file, level);
    const process = start(onServer([program("marble-server"), "--level", level.includes("\n") ? file : level, "--bots", "0", "--port", "0",
        "--web", "0", "--http", `${serverIp}:0`, "--data-dir", folder, ...gemsGivePoints, ...flags]));
    t.after(process.stop);
    await eventually("the server to start", () => /the link \S+\s|marble-server: /.test(process.output));
    if (process.output.includes("marble-server: ")) {
        throw new Error(process.output);
    }
    const status = process.output.match(/status at (\S+)/)[1];
    const server = {
        process,
        link: process.output.match(/the link (\S+)/)[1],
        admin: (...words) => run([program("marble-tool"), "admin", "--data-dir", folder, ...words]),
        arenas: async () => (await (await fetch(`${status}status`)).json()).arenas,
        /** Waits until the player of that name is as `check` wants, and returns them with their arena's phase. */
        player: (name, check = () => true) => eventually(`${name} to be ${check}`, async () => {
            const players = (await server.arenas()).flatMap((arena) => arena.players.map((player) => ({ ...player, phase: arena.phase })));
            return players.find((player) => player.name === name && check(player));
        }),
    };
    return server;
}

export const isRolling = (player) => player.phase === "playing" && player.state === "rolling";

/** Steers to the right in the yard until the first gem is taken, and back to the start. It returns the player there. */
export async function scoreAGem(server, page, name) {
    const before = await server.player(name, isRolling);
    await page.keyboard.down("ArrowRight");
    await server.player(name, (player) => player.score > 0);
    await page.keyboard.up("ArrowRight");
    await page.keyboard.down("ArrowLeft");
    const back = await server.player(name, (player) => player.x <= before.x);
    await page.keyboard.up("ArrowLeft");
    return back;
}
