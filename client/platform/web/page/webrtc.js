// Opens an unordered, unreliable data channel straight to the game's UDP port. There is no signalling: the page writes the server's
// answer to its own offer, from what `server.json` says. The other end is in server/web.
import { Path } from "./path.js";

/** @typedef {{udp_port: number, addresses: string[], try_link_host: boolean, public_host?: string, ice_password: string, fingerprint: string}} ServerInfo */

const maxHosts = 3;

/**
 * Returns nothing if the host is no game's server, and throws if it cannot be reached.
 * @param {URL} server
 * @returns {Promise<ServerInfo | null>}
 */
export async function fetchServerInfo(server) {
    const response = await fetch(new URL("server.json", server), { cache: "no-store", signal: AbortSignal.timeout(10_000) });
    if (response.status >= 500) {
        throw new Error(response.statusText);
    }
    const info = await response.json().catch(() => null);
    return typeof info?.fingerprint === "string" ? info : null;
}

/**
 * Returns the hosts at which the UDP port may be.
 * @param {URL} server
 * @param {ServerInfo} info
 */
export function hostsToTry(server, info) {
    const linkHost = info.try_link_host ? [server.hostname.replace(/^\[|\]$/g, "")] : [];
    // A name is tried beside the addresses that the server has found for it, which may have changed since.
    return [...new Set([...info.addresses.slice(0, maxHosts - 1), ...(info.public_host ? [info.public_host] : linkHost)])];
}

/**
 * @param {string} host
 * @param {ServerInfo} info
 * @param {string} mid
 */
function answerFrom(host, info, mid) {
    const lines = [
        "v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=ice-lite", `a=group:BUNDLE ${mid}`,
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", `a=mid:${mid}`,
        "a=ice-ufrag:marble", `a=ice-pwd:${info.ice_password}`,
        `a=fingerprint:sha-256 ${info.fingerprint.toUpperCase().replace(/..\B/g, "$&:")}`, "a=setup:passive",
        "a=sctp-port:5000", "a=max-message-size:1200",
        `a=candidate:1 1 UDP 2130706431 ${host} ${info.udp_port} typ host`, "a=end-of-candidates",
    ];
    return `${lines.join("\r\n")}\r\n`;
}

/**
 * Starts to open a channel to one host. With several candidates in one connection, the browser might move between them, and the
 * server knows a peer by its address.
 * @param {string} host
 * @param {ServerInfo} info
 * @param {(path: Path, message: Uint8Array) => void} onMessage
 */
export function openDataChannel(host, info, onMessage) {
    const peer = new RTCPeerConnection({ iceServers: [] });
    const channel = peer.createDataChannel("game", { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 });
    const path = new Path(channel, onMessage, () => peer.close());
    peer.addEventListener("connectionstatechange", () => peer.connectionState === "failed" && path.close());
    peer.setLocalDescription()
        .then(() => {
            const mid = peer.localDescription?.sdp.match(/^a=mid:(\S+)/m)?.[1] ?? "0";
            return peer.setRemoteDescription({ type: "answer", sdp: answerFrom(host, info, mid) });
        })
        .catch(() => path.close());
    return path;
}
