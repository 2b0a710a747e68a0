// Firefox and WebKit, through their own WebDriver servers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PAGE } from "./browser.js";

/** @typedef {{command: string[], capabilities: object}} Driver */
/**
 * @typedef {object} Session
 * @property {(address: string) => Promise<unknown>} open
 * @property {() => Promise<unknown>} reload
 * @property {(key: string) => Promise<unknown>} press
 * @property {<T>(script: () => T) => Promise<Awaited<T>>} run in the page
 * @property {(words: string) => Promise<unknown>} tells waits for these words
 */

const PATIENCE_MS = 90_000;

/** @type {(prefs?: object) => Driver} */
export const firefox = (prefs = {}) => ({
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs } },
});

/** @type {Driver} It finds its own MiniBrowser, which needs a display. */
export const WEBKIT = { command: ["xvfb-run", "-a", "WebKitWebDriver"], capabilities: {} };

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    await once(server.close(), "close");
    return port;
}

/** @type {(what: string, holds: () => Promise<unknown>) => Promise<void>} */
export async function until(what, holds) {
    for (const end = Date.now() + PATIENCE_MS; !(await holds()); await sleep(100))
        assert(Date.now() < end, `gave up waiting for ${what}`);
}

/**
 * @param {Driver} driver
 * @param {(session: Session) => Promise<void>} use
 */
export async function drive({ command: [program = "", ...words], capabilities }, use) {
    const port = await freePort();
    const server = spawn(program, [...words, `--port=${port}`], {
        stdio: "ignore",
        detached: true,
    });
    await once(server, "spawn");
    /** @type {(method: string, path: string, body?: object) => Promise<any>} */
    const send = async (method, path, body) => {
        const response = await fetch(`http://127.0.0.1:${port}${path}`, {
            method,
            headers: { "content-type": "application/json" },
            body: body ? JSON.stringify(body) : null,
        });
        const { value } = await response.json();
        assert(response.ok, `${path}: ${value?.message}`);
        return value;
    };
    let session = "";
    /** @type {(path: string, body?: object) => Promise<any>} */
    const post = (path, body = {}) => send("POST", session + path, body);
    /** @type {Session["run"]} */
    const run = (script) => post("/execute/sync", { script: `return (${script})()`, args: [] });
    try {
        await until(program, () => send("GET", "/status").catch(() => false));
        session = `/session/${(await post("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
        await use({
            run,
            open: (address) => post("/url", { url: `${pathToFileURL(PAGE)}#${address}` }),
            reload: () => post("/refresh"),
            press: (value) =>
                post("/actions", {
                    actions: [
                        {
                            type: "key",
                            id: "keys",
                            actions: ["keyDown", "keyUp"].map((type) => ({ type, value })),
                        },
                    ],
                }),
            tells: (said) =>
                until(`'${said}'`, async () =>
                    (await run(() => document.querySelector("main")?.textContent))?.includes(said),
                ),
        });
    } finally {
        if (session) await send("DELETE", session).catch(() => {});
        if (server.pid) process.kill(-server.pid); // its own group: the display, and any browser
    }
}
