// What the page's link asks for: a server, a private arena, a name and a transport.
import { ServerConnection } from "./connection.js";
import { storageOf, tryToStore } from "./storage.js";
import { fetchServerInfo } from "./webrtc.js";

const gameKey = "marble-arena/1/game";

/**
 * Returns the folder of the page that `text` names, or nothing if it is no web address.
 * @param {string} text
 */
function pageFolder(text) {
    try {
        const url = new URL(text.includes("://") ? text : `http://${text}`);
        url.pathname = url.pathname.replace(/\/*$/, "/");
        return ["http:", "https:"].includes(url.protocol) ? new URL(url.pathname, url.origin) : null;
    } catch {
        return null;
    }
}

export class Link {
    #query = new URLSearchParams(location.search);
    #here = new URL(".", location.href);
    #session = storageOf("sessionStorage");
    /** @type {string | undefined} */
    #remembered;

    name = this.#query.get("name");
    /** @type {URL | null} The folder on the game's server in which `server.json` and the WebSocket are. */
    server = null;
    /** Why the link cannot work, if it cannot. */
    problem = "";

    static async read() {
        const link = new Link();
        const named = link.#query.get("server");
        const info = await fetchServerInfo(link.#here).catch(() => "unreachable");
        if (info === "unreachable" && !named) {
            link.problem = "The server does not answer. Check that you are online, and ask whether the game is still on.";
        } else if (info && info !== "unreachable") {
            link.server = link.#here;
        } else if (named) {
            link.server = pageFolder(named);
            if (!link.server) {
                link.problem = "The server in this link is not a web address. Ask for the link again.";
            } else if (location.protocol === "https:" && link.server.protocol === "http:") {
                link.problem = `A page on https may not reach a server on plain http. Open the server's own link: ${link.server}${location.hash}`;
            }
        }
        // A link that differs only by its code loads no new page by itself.
        addEventListener("hashchange", () => location.reload());
        return link;
    }

    code() {
        return location.hash.slice(1).replace(/[/.]+$/, "").toUpperCase();
    }

    /** Returns the server as HOST:PORT. */
    serverAddress() {
        return this.server ? `${this.server.hostname}:${this.server.port || (this.server.protocol === "https:" ? 443 : 80)}` : "";
    }

    /** Returns the link for friends, without a code. */
    invite() {
        return this.server === this.#here ? this.#here.href : `${this.#here}?server=${this.server}`;
    }

    connect() {
        return new ServerConnection(this.server ?? this.#here, this.#query.get("transport") !== "websocket");
    }

    /**
     * Keeps what a reload needs to come back, for this tab alone. The code goes into the address bar, which is then the invite.
     * @param {string} code
     * @param {string} password
     * @param {boolean} isSpectating
     */
    rememberGame(code, password, isSpectating) {
        const game = JSON.stringify({ server: this.server, code, password, isSpectating });
        if (game !== this.#remembered) {
            this.#remembered = game;
            tryToStore(this.#session, gameKey, game);
            history.replaceState(null, "", location.pathname + location.search + (code ? `#${code}` : ""));
        }
    }

    forgetGame() {
        if (this.#remembered !== "") {
            this.#remembered = "";
            this.#session?.removeItem(gameKey);
        }
    }

    /** @returns {{password: string, isSpectating: boolean} | null} */
    gameToResume() {
        const game = JSON.parse(this.#session?.getItem(gameKey) ?? "null");
        return game && game.server === this.server?.href && game.code === this.code() ? game : null;
    }
}
