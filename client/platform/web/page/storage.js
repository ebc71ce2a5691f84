// Keeps the files that the game saves in the browser's localStorage, and gives each open tab a number of its own.
//
// A key is "marble-arena/1", which is the version of this format, and then the file's path. Its value is the file in Base64.

const prefix = "marble-arena/1";
/** A tab that has crashed frees its number after this long. Timers in a hidden tab may run only once a minute. */
const leaseMs = 90_000;
const replayFolder = `${prefix}/user/data/replays/`;
/** Browsers give a site about five million characters. The rest is for settings and best times. */
const replayCharacters = 3_000_000;

/**
 * Returns the storage, or nothing if the browser is set to block it.
 * @param {"localStorage" | "sessionStorage"} kind
 * @returns {Storage | null}
 */
export function storageOf(kind) {
    try {
        return window[kind];
    } catch {
        return null;
    }
}

/**
 * Stores a value, and returns false if the storage is full.
 * @param {Storage | null} storage
 * @param {string} key
 * @param {string} value
 */
export function tryToStore(storage, key, value) {
    try {
        storage?.setItem(key, value);
        return true;
    } catch {
        return false;
    }
}

/** Takes the lowest number that no open tab has, or the one that this tab had before. Plain http has no Web Locks. A guest gets 0. */
function claimTabNumber() {
    const local = storageOf("localStorage");
    const session = storageOf("sessionStorage");
    const leaseKey = (/** @type {number} */ number) => `${prefix}/tabs/${number}`;
    const isFree = (/** @type {number} */ number) => Date.now() - Number(local?.getItem(leaseKey(number)) ?? 0) > leaseMs;
    // A duplicated tab inherits the number too, so a lease that still runs is taken over only in a reload.
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const isSameTab = navigation?.type === "reload" || ("wasDiscarded" in document && document.wasDiscarded);
    let number = Number(session?.getItem(`${prefix}/tab`) ?? 0);
    if (!(number > 0 && (isSameTab || isFree(number)))) {
        number = 1;
        while (!isFree(number)) {
            ++number;
        }
    }
    const renew = () => tryToStore(local, leaseKey(number), String(Date.now()));
    if (!renew()) {
        return 0;
    }
    tryToStore(session, `${prefix}/tab`, String(number));
    setInterval(renew, leaseMs / 10);
    addEventListener("pagehide", () => local?.removeItem(leaseKey(number)));
    // A page that comes back from the history has given up its number.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    return number;
}

export class FileStorage {
    #local = storageOf("localStorage");
    /** @type {import("./game.js").MemoryFiles | undefined} */
    #files;
    /** Without the storage, files last until the page is closed. */
    isAvailable = this.#local !== null;
    tabNumber = claimTabNumber();

    /**
     * Copies the stored files into the game's memory, now and whenever another tab saves one.
     * @param {import("./game.js").MemoryFiles} files
     */
    mirrorInto(files) {
        this.#files = files;
        Object.keys(this.#local ?? {}).forEach((key) => this.#load(key));
        addEventListener("storage", (event) => this.#load(event.key ?? ""));
    }

    /**
     * Saves a file, and returns false if there is no room for it.
     * @param {string} path
     * @param {Uint8Array} bytes
     */
    write(path, bytes) {
        const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
        const isStored = this.#makeRoom(prefix + path, text.length) && tryToStore(this.#local, prefix + path, text);
        if (isStored) {
            this.#put(path, bytes.slice());
        }
        return isStored;
    }

    /**
     * Removes the oldest replays that a new one leaves no room for. Their names begin with the date. It returns false if the new one alone is too large.
     * @param {string} key
     * @param {number} size
     */
    #makeRoom(key, size) {
        if (!key.startsWith(replayFolder) || size > replayCharacters) {
            return size <= replayCharacters;
        }
        let total = size;
        for (const older of Object.keys(this.#local ?? {}).filter((other) => other.startsWith(replayFolder) && other !== key).sort().reverse()) {
            total += this.#local?.getItem(older)?.length ?? 0;
            if (total > replayCharacters) {
                this.#local?.removeItem(older);
                const path = older.slice(prefix.length);
                if (this.#files?.analyzePath(path).exists) {
                    this.#files.unlink(path);
                }
            }
        }
        return true;
    }

    /** @param {string} key */
    #load(key) {
        const text = key.startsWith(`${prefix}/user/`) ? this.#local?.getItem(key) : null;
        if (typeof text === "string" && /^[A-Za-z0-9+/]*={0,2}$/.test(text) && text.length % 4 === 0) {
            this.#put(key.slice(prefix.length), Uint8Array.from(atob(text), (character) => character.charCodeAt(0)));
        }
    }

    /**
     * @param {string} path
     * @param {Uint8Array} bytes
     */
    #put(path, bytes) {
        this.#files?.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#files?.writeFile(path, bytes);
    }
}
