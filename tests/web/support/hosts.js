// Web servers other than the game's: a static host, and a reverse proxy.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { extname, join } from "node:path";

import { browserIp } from "./network.js";
import { root } from "./processes.js";

export const pageFolder = join(root, "build/share/marble-arena/web");
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves until the test `t` ends, and returns the link. It is to a subfolder, as on most shared hosts. */
async function listen(t, server) {
    const sockets = new Set();
    server.on("connection", (socket) => sockets.add(socket));
    await once(server.listen(0, browserIp), "listening");
    t.after(() => {
        server.close();
        sockets.forEach((socket) => socket.destroy());
    });
    return `http://${browserIp}:${server.address().port}/marbles/`;
}

const pathOf = (asked) => asked.url.replace(/^\/marbles/, "");

/** Serves the page's folder with no special headers. `change` may replace a file's contents, or return nothing for a missing file. */
export function startStaticHost(t, change = (name, contents) => contents) {
    return listen(t, createServer((asked, answer) => {
        const name = pathOf(asked).replace(/\?.*/, "").replace(/\/$/, "/index.html");
        const contents = existsSync(pageFolder + name) && change(name, readFileSync(pageFolder + name));
        answer.writeHead(contents ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(contents || "");
    }));
}

/** Passes requests and WebSockets on to the server of `link`, and says that they come from `clientIp`. */
export function startProxy(t, link, clientIp) {
    const { hostname: host, port } = new URL(link);
    const headersOf = (asked) => ({ ...asked.headers, "x-forwarded-for": clientIp });
    const proxy = createServer((asked, answer) => {
        request({ host, port, path: pathOf(asked), headers: headersOf(asked) }, (answered) => answered.pipe(answer.writeHead(answered.statusCode, answered.headers)))
            .on("error", () => answer.destroy()).end();
    });
    proxy.on("upgrade", (asked, near) => {
        const far = connect({ host, port, noDelay: true });
        far.write([`GET ${pathOf(asked)} HTTP/1.1`, ...Object.entries(headersOf(asked)).map((header) => header.join(": ")), "\r\n"].join("\r\n"));
        near.on("error", () => far.destroy()).pipe(far).on("error", () => near.destroy()).pipe(near);
    });
    return listen(t, proxy);
}
