// Chromium, the page in it, and the desktop's programs to compare it with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const ROOT = resolve(import.meta.dirname, "../..");
export const PAGE = resolve(process.env.KADO_PAGE ?? join(ROOT, "build-web/kadobounce.html"));
export const BIN = resolve(process.env.KADO_BIN ?? join(ROOT, "build/bin"));
export const WORK = mkdtempSync(join(tmpdir(), "kado-web-"));
process.on("exit", () => rmSync(WORK, { recursive: true }));

const TOUCH = { deviceScaleFactor: 3, hasTouch: true, isMobile: true };
/** @satisfies {Record<string, Device>} */
export const DEVICES = {
    desktop: { viewport: { width: 1280, height: 756 } }, // which leaves the canvas 1280x720
    upright: { viewport: { width: 390, height: 720 }, ...TOUCH },
    sideways: { viewport: { width: 844, height: 390 }, ...TOUCH },
};

/**
 * Runs `kado` in the folder WORK, and returns what it prints.
 * @param {string[]} words
 */
export function kado(...words) {
    const env = {
        ...process.env,
        LC_ALL: "C",
        KADO_WEB_BUILD: join(PAGE, ".."),
        XDG_STATE_HOME: join(PAGE, "../state"), // so that games' libraries are built only once
    };
    return execFileSync(join(BIN, "kado"), words, {
        cwd: WORK,
        env,
        encoding: "utf8",
        stdio: "pipe",
        maxBuffer: 1 << 26,
    });
}

export const LESSONS = [...kado("list").matchAll(/^ ?\d+ +(\S+) +(.*)$/gm)].map(
    ([, name = "", question = ""]) => ({ name, question }),
);

export function launch() {
    const onPath = (process.env.PATH ?? "")
        .split(delimiter)
        .map((folder) => join(folder, "chromium"));
    const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
    assert(executablePath, "chromium is not on PATH; set CHROMIUM to a Chromium or a Chrome");
    const quiet = ["gpu", "quic", "background-networking", "component-update", "sync"];
    return chromium.launch({ executablePath, args: quiet.map((what) => `--disable-${what}`) });
}

/**
 * Waits until the page has drawn whatever was asked of it.
 * @param {Page} page
 */
export async function settle(page) {
    await page.waitForSelector("html:not([data-mode=loading])");
    await page.evaluate(async () => {
        for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    });
}

/**
 * Holds a key for some frames, and not for a time in which a busy machine may draw none.
 * @param {Page} page
 * @param {string} key
 * @param {number} milliseconds the least
 */
export async function hold(page, key, milliseconds) {
    await settle(page);
    await page.keyboard.down(key);
    await settle(page);
    await page.waitForTimeout(milliseconds);
    await page.keyboard.up(key);
    await settle(page);
}

/**
 * Opens the page from its file, and closes it after `use`. An error in it fails the test, and so
 * does any request for anything else.
 * @param {import("playwright-core").Browser} browser
 * @param {{address?: string, device?: Device, file?: string, before?: () => void,
 *     prepare?: (page: Page) => Promise<void>}} how
 * @param {(page: Page) => Promise<void>} use
 */
export async function visit(
    browser,
    { address = "", device = DEVICES.desktop, file = PAGE, before, prepare },
    use,
) {
    const context = await browser.newContext({ locale: "en-GB", ...device });
    context.setDefaultTimeout(25_000);
    const page = await context.newPage();
    const url = pathToFileURL(file).href;
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
        if (!request.url().startsWith(url) && !/^(data|blob):/.test(request.url()))
            faults.push(`asked for ${request.url()}`);
    });
    try {
        if (before) await page.addInitScript(before);
        await prepare?.(page);
        await page.goto(`${url}#${address}`);
        await settle(page);
        await use(page);
    } finally {
        await context.close();
        assert.deepEqual(faults, []);
    }
}

/**
 * Follows a link within the page.
 * @param {Page} page
 * @param {string} address
 */
export async function go(page, address) {
    await page.evaluate((hash) => {
        location.hash = hash;
    }, address);
    await settle(page);
}

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
export async function press(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
    await settle(page);
}

/** @type {(page: Page, ...paths: string[]) => Promise<void>} as with the Open button */
export const choose = (page, ...paths) => page.locator("#chooser").setInputFiles(paths);

/**
 * Waits for these words, in a message or in what a screen reader gets.
 * @param {Page | import("playwright-core").Frame} page
 * @param {string} words
 */
export async function tells(page, words) {
    await page.locator("main").getByText(words).first().waitFor({ state: "attached" });
}

/**
 * @param {Page | import("playwright-core").Frame} page
 * @param {number} step
 */
export async function pausedAt(page, step) {
    await page.getByText(`Paused at step ${step}`, { exact: true }).waitFor({ state: "attached" });
}

/**
 * Saves by the bar's button, into WORK.
 * @param {Page} page
 * @param {"csv" | "picture" | "replay"} what
 */
export async function save(page, what) {
    const coming = page.waitForEvent("download");
    await page.locator(`#save [value=${what}]`).dispatchEvent("click");
    const download = await coming;
    const path = join(WORK, download.suggestedFilename());
    await download.saveAs(path);
    return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
}

/**
 * Keeps a picture beside the page, for a person to look at.
 * @param {Page} page
 * @param {string} name
 */
export async function photograph(page, name) {
    const folder = join(PAGE, "../screenshots");
    mkdirSync(folder, { recursive: true });
    await page.screenshot({ path: join(folder, `${name}.png`), scale: "css" });
}
