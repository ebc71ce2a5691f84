// Two network namespaces with a cable between them: this process and the browser are in one, and the server in the other. So the
// page is on plain http, and is no secure context, as it would be on localhost.
import { readlinkSync } from "node:fs";
import { networkInterfaces } from "node:os";

import { eventually, run, start } from "./processes.js";

export const serverIp = "192.168.77.2";
export const browserIp = "192.168.77.3";

if (Object.keys(networkInterfaces()).some((name) => name !== "lo")) {
    throw new Error("These tests change the network. Run them with ./run test-web, which gives them one of their own.");
}

const holder = start(["unshare", "--net", "sleep", "3600"]);
await eventually("the server's namespace", () => readlinkSync(`/proc/${holder.pid}/ns/net`) !== readlinkSync("/proc/self/ns/net"));

export const serverNamespace = String(holder.pid);
export const onServer = (command) => ["nsenter", "--net", "--target", serverNamespace, ...command];
export const ip = (...lines) => run(["ip", "-batch", "-"], { input: `${lines.join("\n")}\n` });
export const ipOnServer = (...lines) => run(onServer(["ip", "-batch", "-"]), { input: `${lines.join("\n")}\n` });

/** Gives this side the address, in place of the one that it has. */
export function moveTo(address) {
    ip("address flush dev near", `address add ${address}/24 dev near`, `route replace default via ${serverIp}`);
}

ip(`link add near type veth peer name far netns ${serverNamespace}`, "link set near up");
ipOnServer("link set lo up", `address add ${serverIp}/24 dev far`, "link set far up");
moveTo(browserIp);
await eventually("the cable to be up", () => [ip("link show near"), ipOnServer("link show far")].every((link) => link.includes("state UP")));
