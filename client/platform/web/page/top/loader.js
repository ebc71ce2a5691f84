// Starts the game, and says in plain words why if it cannot. The game's files are in a folder that is named for their hash, and
// this file is outside it, so it still works when a cached page names a folder that is gone.

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const reload = /** @type {HTMLElement} */ (document.getElementById("reload"));

/** @param {string} text */
function fail(text) {
    message.textContent ||= text;
    progress.hidden = true;
    reload.hidden = cover.hidden = false;
}

/** @type {import("../main.js").Loader} */
const loader = {
    wasmBytes: Number(document.documentElement.dataset.wasmBytes),
    showProgress: (share) => (progress.value = share),
    fail,
    failToDownload: () => fail("The game could not be loaded. This copy of the page may be out of date, or you are offline."),
    finish: () => (cover.hidden = !message.textContent),
};

reload.addEventListener("click", async () => {
    // This replaces the copy in the cache, also where a host has told the browser to keep it.
    await fetch(location.href, { cache: "reload" }).catch(() => undefined);
    location.reload();
});

try {
    /** @type {typeof import("../main.js")} */
    const { start } = await import(`./${document.documentElement.dataset.folder}/main.js`);
    await start(loader).catch((/** @type {unknown} */ error) => fail(`The game could not start in this browser. ${error}`));
} catch {
    loader.failToDownload();
}

export {};
