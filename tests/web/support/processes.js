// Starts programs that end with the test, and waits on conditions.
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const program = (name) => join(root, "build/bin", name);

const children = new Set();
const scratch = mkdtempSync(join(tmpdir(), "marble-web-"));
process.on("exit", () => {
    children.forEach((child) => child.kill("SIGKILL"));
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

export const tempFolder = () => mkdtempSync(join(scratch, "folder-"));
export const run = (command, options) => execFileSync(command[0], command.slice(1), { encoding: "utf8", ...options });

/** Starts a program with a home of its own. `output` grows with what it prints, and `stop` ends it. */
export function start(command, environment = {}) {
    const child = spawn(command[0], command.slice(1), { env: { PATH: process.env.PATH, HOME: tempFolder(), ...environment }, stdio: ["ignore", "pipe", "pipe"] });
    children.add(child);
    const started = { pid: child.pid, output: "", ended: new Promise((resolve) => child.on("close", resolve)) };
    for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (text) => (started.output += text)).unref();
    }
    child.unref();
    started.stop = () => {
        child.ref();
        child.kill("SIGKILL");
        return started.ended;
    };
    return started;
}

/** Polls until `check` returns something true, and returns that. The limit is one that only a broken program reaches. */
export async function eventually(what, check, limitMs = 90_000) {
    for (const deadline = Date.now() + limitMs; Date.now() < deadline; await sleep(25)) {
        const result = await check();
        if (result) {
            return result;
        }
    }
    throw new Error(`gave up waiting for: ${what}`);
}
