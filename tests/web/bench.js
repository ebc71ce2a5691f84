// Prints the browser's table of docs/performance.md. Arguments pick sections by name.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { launchBrowser, openPage } from "./support/browser.js";
import { startStaticHost } from "./support/hosts.js";
import { ip, ipOnServer, serverIp, serverNamespace } from "./support/network.js";
import { eventually, program, root, run, start } from "./support/processes.js";
import { isRolling, startServer, yard } from "./support/server.js";

const browser = await launchBrowser();
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const reportIn = (text) => JSON.parse(text().match(/^\{.*\}$/m)?.[0] ?? "null");
const screen = { width: 1280, height: 720 };

/** Runs `measure` with a stand-in for a test, and then ends what it has started. */
async function withCleanUp(measure) {
    const endings = [];
    try {
        return await measure({ after: (ending) => endings.unshift(ending) });
    } finally {
        for (const ending of endings) {
            await ending();
        }
    }
}

/** Serves the page with bench_web.cpp in the place of the game. */
function startBenchHost(t) {
    return startStaticHost(t, (name, contents) => {
        const ending = name.match(/\/game(\.js|\.wasm)$/)?.[1];
        return ending ? readFileSync(join(root, "build/web/tests/web", `web-bench${ending}`)) : contents;
    });
}

/** Times a newcomer with an empty cache, who holds a key in a round that is under way, until the server sees the marble move. */
async function measureStart(t) {
    const server = await startServer(t, yard);
    t.after(start([program("marble-tool"), "swarm", server.link, "--players", "1", "--seconds", "600"]).stop);
    await eventually("the round", async () => (await server.arenas())[0]?.phase === "playing");
    const seconds = [];
    let bytes = 0;
    for (const name of ["Ada", "Bob", "Cy", "Di", "Ed"]) {
        await withCleanUp(async (visit) => {
            const page = await openPage(visit, browser, "about:blank", { isExpectedToFail: true, prepare: () => {
                setInterval(() => dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight" })), 20);
            } });
            const began = performance.now();
            await page.goto(`${server.link}?name=${name}`);
            const { x } = await server.player(name, isRolling);
            await server.player(name, (player) => player.x > x + 2 && player.transport === "webrtc");
            seconds.push((performance.now() - began) / 1000);
            bytes = await page.evaluate(() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0));
        });
    }
    return [["Download, compressed", `${(bytes / 1e6).toFixed(2)} MB`, "", "2 MB", bytes > 0 && bytes < 2e6],
        ["From opening the link to a marble that steers", `${median(seconds).toFixed(2)} s`, `slowest of five ${Math.max(...seconds).toFixed(2)} s`, "3 s", Math.max(...seconds) < 3]];
}

function timeDesktopFrame() {
    return Number(run([join(root, "build/test-bin/marble-bench"), "frame16"], { stdio: "pipe" }).match(/([\d.]+) ms/)[1]);
}

/** Like the desktop's side, it drops the calls that would draw. */
async function timeBrowserFrame(t) {
    const page = await openPage(t, browser, await startBenchHost(t), { viewport: screen, prepare: () => {
        for (const call of ["clear", "bufferData", "drawArrays"]) {
            WebGL2RenderingContext.prototype[call] = () => undefined;
        }
    } });
    return (await eventually("the report", () => reportIn(() => page.log))).frame_ms;
}

async function measureFrame(t) {
    const turns = [];
    while (turns.length < 5) {
        turns.push([timeDesktopFrame(), await withCleanUp(timeBrowserFrame)]);
    }
    const [native, bench] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));

    const server = await startServer(t, "stadium", ["--bots", "16"]);
    const page = await openPage(t, browser, `${server.link}?name=Ada`, { viewport: screen, prepare: () => {
        WebGL2RenderingContext.prototype.drawArrays = () => undefined;
        window.times = [];
        const request = requestAnimationFrame;
        window.requestAnimationFrame = (frame) => request((time) => {
            const began = performance.now();
            frame(time);
            window.times.push(performance.now() - began);
        });
    } });
    await server.player("Ada", isRolling);
    await page.evaluate(() => (window.times = []));
    await sleep(10_000);
    const times = await page.evaluate(() => window.times);
    const live = times.reduce((sum, time) => sum + time) / times.length;
    return [["Frame of 16 marbles, outside the driver", `${bench.toFixed(2)} ms`, `desktop ${native.toFixed(2)} ms: ${(bench / native).toFixed(2)} times`, "2.5 times", bench <= 2.5 * native],
        ["The real page's frame, among 16 on a server", `${live.toFixed(2)} ms`, "", "4 ms", live < 4]];
}

/** Four clients on each transport play football in one arena, at the same time and over the same link. */
async function measureNetcode(t) {
    const seconds = 120;
    const link = start([join(root, "build/test-bin/lossy-link"), "150", "5"]);
    t.after(link.stop);
    await eventually("the link", () => link.output);
    ip(`link set slow-far netns ${serverNamespace}`, "address add 192.168.78.3/24 dev slow-near", "link set slow-near up");
    ipOnServer("address add 192.168.78.2/24 dev slow-far", "link set slow-far up");
    const server = await startServer(t, "stadium", ["--bots", "16"]);
    const farLink = server.link.replace(serverIp, "192.168.78.2");
    const host = await startBenchHost(t);
    const outputs = {};
    for (const transport of ["webrtc", "websocket"]) {
        const url = `${host}?server=${farLink}&transport=${transport}&players=4&seconds=${seconds}`;
        const page = await openPage(t, browser, url, { viewport: { width: 64, height: 64 } });
        outputs[transport] = () => page.log;
    }
    const swarm = start([program("marble-tool"), "swarm", farLink, "--players", "4", "--seconds", String(seconds), "--json"]);
    outputs.udp = () => swarm.output;
    await sleep((seconds * 1000) / 2);
    const seated = (await server.arenas())[0].players.map((player) => player.transport);
    const reports = {};
    for (const [transport, output] of Object.entries(outputs)) {
        if (seated.filter((used) => used === transport).length !== 4) {
            throw new Error(`not four on ${transport}: ${seated}`);
        }
        reports[transport] = await eventually("the report", () => reportIn(output));
    }
    const figures = [["Late input", "%", (report) => report.late_inputs_percent], ["Own marble's error, p95", " px", (report) => report.own_error_px.p95],
        ["Rivals' error, p95", " px", (report) => report.rival_error_px.p95]];
    return figures.map(([what, unit, of]) => [`${what}, over WebRTC at 150 ms and 5% loss`, of(reports.webrtc) + unit,
        `UDP ${of(reports.udp)}${unit}; WebSocket ${of(reports.websocket)}${unit}`, "1.25 times UDP", of(reports.webrtc) <= 1.25 * of(reports.udp)]);
}

const sections = { start: measureStart, frame: measureFrame, netcode: measureNetcode };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
try {
    if (!wanted.every((name) => Object.hasOwn(sections, name))) {
        console.error(`Usage: ./run bench web [SECTION...]\nThe sections are: ${Object.keys(sections).join(" ")}`);
        process.exitCode = 2;
    } else {
        console.log("| What | Measured | Beside | Target | |\n|---|---|---|---|---|");
        for (const name of wanted) {
            for (const [what, measured, beside, target, isMet] of await withCleanUp(sections[name])) {
                console.log(`| ${what} | ${measured} | ${beside} | ${target} | ${isMet ? "met" : "**missed**"} |`);
            }
        }
    }
} finally {
    await browser.close();
}
