// Keeps a way to the server open for the game's datagrams: WebRTC if UDP gets through, and else a WebSocket. It dials again when
// the server goes quiet, as after a change of network. The game's session survives that, as it does any change of address.
import { Path } from "./path.js";
import { fetchServerInfo, hostsToTry, openDataChannel } from "./webrtc.js";

/** WebRTC gets this long before a WebSocket is opened beside it. */
const webRtcHeadStartMs = 2000;
const quietAfterMs = 1500;
const redialAfterMs = 4000;
/** The game's handshake has to stay on one path, and snapshots follow a move only after a round trip. Both are over by then. */
const settleMs = 1500;
/** A hidden tab takes no messages, and has no use for the old ones afterwards. */
const maxWaitingMessages = 64;

export class ServerConnection {
    #server;
    #triesWebRtc;
    /** @type {Path[]} */
    #paths = [];
    /** @type {Path | undefined} */
    #current;
    /** @type {Uint8Array[]} */
    #waiting = [];
    #heardAt = -Infinity;
    #updatedAt = -Infinity;
    /** The latest round of dialling. */
    #dial = { at: -Infinity, isAsking: false, hasWebSocket: false };

    /**
     * @param {URL} server
     * @param {boolean} triesWebRtc
     */
    constructor(server, triesWebRtc) {
        this.#server = server;
        this.#triesWebRtc = triesWebRtc && "RTCPeerConnection" in window;
    }

    isOnWebSocket() {
        return this.#current?.isWebSocket ?? false;
    }

    /** @param {Uint8Array<ArrayBuffer>} bytes */
    send(bytes) {
        this.#current?.send(bytes.slice());
    }

    /** Returns what has arrived. The game calls it in every frame, which is what keeps the connection up. */
    takeMessages() {
        this.#update(performance.now());
        return this.#waiting.splice(0);
    }

    /** Closes the paths, once the game's last datagrams have had time to go. */
    close() {
        this.#dial = { ...this.#dial };
        setTimeout(() => this.#paths.forEach((path) => path.close()), settleMs);
    }

    /** @type {(path: Path, message: Uint8Array) => void} */
    #receive = (path, message) => {
        if (path === this.#current) {
            this.#heardAt = performance.now();
        }
        if (this.#waiting.push(message) > maxWaitingMessages) {
            this.#waiting.shift();
        }
    };

    /** @param {number} now */
    #update(now) {
        // After a long frame, messages may not have had their turn yet. That is not the server's silence.
        if (now - this.#updatedAt > quietAfterMs / 2) {
            this.#heardAt = now;
        }
        this.#updatedAt = now;
        this.#paths = this.#paths.filter((path) => path.state !== "closed");
        const works = this.#current?.state === "open" && now - this.#heardAt < quietAfterMs;
        const next = this.#paths.find((path) => path.state === "open" && path.usedSince === Infinity && (!works || this.#isUpgrade(path, now)));
        if (next) {
            this.#current = next;
            next.usedSince = this.#heardAt = now;
        } else if (works) {
            this.#closeSpares(now);
        } else {
            this.#keepDialling(now);
        }
    }

    /**
     * Returns true for a data channel that has opened late, while the game was making do with a WebSocket.
     * @param {Path} path
     * @param {number} now
     */
    #isUpgrade(path, now) {
        return !path.isWebSocket && this.isOnWebSocket() && this.#hasSettled(now);
    }

    /** @param {number} now */
    #hasSettled(now) {
        return now - (this.#current?.usedSince ?? now) > settleMs;
    }

    /** @param {number} now */
    #closeSpares(now) {
        for (const path of this.#hasSettled(now) ? this.#paths : []) {
            const mayBeUpgrade = this.isOnWebSocket() && !path.isWebSocket && path.usedSince === Infinity;
            if (path !== this.#current && !mayBeUpgrade) {
                path.close();
            }
        }
    }

    /** @param {number} now */
    #keepDialling(now) {
        if (now - this.#dial.at > redialAfterMs) {
            // A path that is slow to open gets as long again, beside the new ones.
            this.#paths.filter((path) => path !== this.#current).slice(0, -4).forEach((path) => path.close());
            this.#dial = { at: now, isAsking: this.#triesWebRtc, hasWebSocket: false };
            if (this.#triesWebRtc) {
                this.#dialWebRtc();
            }
        }
        const isTrying = this.#dial.isAsking || this.#paths.some((path) => path.state === "opening" && !path.isWebSocket);
        if (!this.#dial.hasWebSocket && (!isTrying || now - this.#dial.at > webRtcHeadStartMs)) {
            this.#dial.hasWebSocket = true;
            this.#paths.push(new Path(new WebSocket(new URL("socket", this.#server.href.replace(/^http/, "ws"))), this.#receive));
        }
    }

    /** Asks for the server's certificate each time, since a server that has restarted has a new one. */
    async #dialWebRtc() {
        const dial = this.#dial;
        try {
            const info = await fetchServerInfo(this.#server);
            if (info && dial === this.#dial) {
                this.#paths.push(...hostsToTry(this.#server, info).map((host) => openDataChannel(host, info, this.#receive)));
            }
        } catch {
            // The WebSocket is tried next. If that fails too, the game says that the server does not answer.
        }
        dial.isAsking = false;
    }
}
