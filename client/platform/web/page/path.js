// One way to the server, over a data channel or a WebSocket. Both have the same events and the same queue.

/** With more than this waiting to be sent, a datagram is dropped. A queue would make every later one late too. */
const maxBufferedBytes = 1500;

export class Path {
    /** @type {RTCDataChannel | WebSocket} */
    #channel;
    #onClose;
    /** @type {"opening" | "open" | "closed"} */
    state = "opening";
    /** The time since which the connection has sent through this path. */
    usedSince = Infinity;

    /**
     * @param {RTCDataChannel | WebSocket} channel
     * @param {(path: Path, message: Uint8Array) => void} onMessage
     * @param {() => void} [onClose]
     */
    constructor(channel, onMessage, onClose) {
        this.#channel = channel;
        this.#onClose = onClose;
        channel.binaryType = "arraybuffer";
        channel.onopen = () => (this.state = "open");
        channel.onclose = channel.onerror = () => this.close();
        channel.onmessage = (/** @type {MessageEvent} */ event) => event.data instanceof ArrayBuffer && onMessage(this, new Uint8Array(event.data));
    }

    get isWebSocket() {
        return this.#channel instanceof WebSocket;
    }

    /** @param {Uint8Array<ArrayBuffer>} bytes */
    send(bytes) {
        const { readyState, bufferedAmount } = this.#channel;
        if ((readyState === "open" || readyState === WebSocket.OPEN) && bufferedAmount <= maxBufferedBytes) {
            this.#channel.send(bytes);
        }
    }

    close() {
        this.state = "closed";
        this.#channel.onopen = this.#channel.onclose = this.#channel.onerror = this.#channel.onmessage = null;
        this.#channel.close();
        this.#onClose?.();
    }
}
