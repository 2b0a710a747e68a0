// The page on a course site: under its content security policy, and in its frames.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { launch, PAGE, pausedAt, photograph, tells } from "./browser.js";

/** @typedef {import("playwright-core").Frame} Frame */

const CANVAS_POLICY = "script-src 'self' 'unsafe-eval' 'unsafe-inline'";

/** Serves the page under any policy, and a site that has it in a frame. */
const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
    response.setHeader("content-type", "text/html");
    response.setHeader("content-security-policy", searchParams.get("policy") ?? "");
    response.end(pathname === "/page" ? readFileSync(PAGE) : "<!doctype html><body>");
}).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await launch();
after(() => browser.close().then(() => server.close()));

/**
 * @param {{address?: string, policy?: string, sandbox: string}} how
 * @param {(frame: Frame) => Promise<void>} use
 */
async function inFrame(
    { address = "gravity&steps=5&paused", policy = CANVAS_POLICY, sandbox },
    use,
) {
    const page = await browser.newPage({ locale: "en-GB" });
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(`http://127.0.0.1:${port}/site`);
    const src = `/page?${new URLSearchParams({ policy })}#${address}`;
    await page.setContent(
        `<iframe width=960 height=600 sandbox="${sandbox}" src="${src}"></iframe>`,
    );
    await use(/** @type {Frame} */ (page.frames()[1]));
    await page.close();
    assert.deepEqual(faults, []);
}

test("it runs under Canvas's policy in the strictest frame, and names what that forbids", () =>
    inFrame({ sandbox: "allow-scripts" }, async (frame) => {
        await pausedAt(frame, 5);
        await frame.locator("#save summary").click();
        await frame.getByRole("button", { name: "A replay", exact: true }).click();
        await tells(frame, "this site forbids downloads from its frame");
        await frame.getByRole("button", { name: "Copy link" }).click();
        await tells(frame, "does not let the page use the clipboard");
        assert.match(await frame.locator("#toast input").inputValue(), /#gravity&.*steps=5&paused/);
        await photograph(frame.page(), "desktop-frame");
        await frame.page().keyboard.press("Escape");
        await frame.page().keyboard.press("f");
        await tells(frame, "This site forbids full screen");

        await frame.evaluate(() => location.assign("#block-breaker&seed=1&steps=0&paused"));
        await pausedAt(frame, 0);
        for (const key of ["Space", ".", "Space", ".", ..."nnn"])
            await frame.page().keyboard.press(key);
        await tells(frame, "your best score will last only until you close it");
        await frame.getByRole("link", { name: "Menu" }).click();
        await frame.locator("[data-mode=menu]").waitFor();
    }));

test("where it cannot run, it gives the true cause and no other", async () => {
    for (const [how, cause] of /** @type {const} */ ([
        [{ sandbox: "" }, /^Scripts are forbidden here/],
        [{ sandbox: "allow-scripts", policy: "script-src 'self'" }, /^Scripts are forbidden here/],
        [
            { sandbox: "allow-scripts", policy: "script-src 'unsafe-inline'" },
            /^This site's content security policy forbids WebAssembly/,
        ],
    ]))
        await inFrame(how, async (frame) => {
            const said = await frame.locator(":is(p, #message):visible").allInnerTexts();
            assert.equal(said.length, 1);
            assert.match(said[0]?.trim() ?? "", cause);
        });
});
