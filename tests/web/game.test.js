// kado pack --web: a student's own game as a page.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { DEVICES, hold, kado, launch, photograph, save, settle, visit, WORK } from "./browser.js";

const FOLDER = "私の ゲーム";
kado("new", FOLDER);
kado("pack", "--web", FOLDER, "duel");
const file = join(WORK, "duel.html");

const browser = await launch();
after(() => browser.close());

test("a page that is already there is left as it is", () => {
    assert.throws(() => kado("pack", "--web", FOLDER, "duel"), /already exists/);
    assert.throws(() => kado("pack", "--web", FOLDER, "--out", "a.zip"), /should end in \.html/);
});

test("the page does not tell where its maker keeps the game", () => {
    const [, packed = ""] = readFileSync(file, "utf8").match(/"packed": "(.*)"/) ?? [];
    const program = gunzipSync(Buffer.from(packed, "base64"));
    assert(program.includes("/game/assets"));
    assert(!program.includes(WORK));
});

test("the game has its own sprites and sounds, and its keys replay on the desktop", () =>
    visit(browser, { file }, async (page) => {
        /** @type {string[]} */
        const complaints = [];
        page.on("console", (message) => complaints.push(message.text()));
        await page.reload();
        await settle(page);
        await page.keyboard.press("Space");
        await hold(page, "d", 1500);
        await photograph(page, "desktop-own-game");
        await page.getByRole("button", { name: "pause or play" }).dispatchEvent("click");
        const replay = await save(page, "replay");
        assert.match(`${replay.bytes}`, /key d down[\s\S]*key d up/);
        assert.equal(
            `${(await save(page, "csv")).bytes}`,
            kado("play", FOLDER, "duel", "--replay", replay.path, "--headless", "--csv", "-"),
        );
        assert.deepEqual(complaints, []);
    }));

test("a game that opens a file gets a warning, and its page still starts", () => {
    const source = join(WORK, FOLDER, "pong.c");
    const opening = '    if (!fopen("best.txt", "r")) puts("no file");\n    s->paddle =';
    const code = readFileSync(source, "utf8").replace("    s->paddle =", opening);
    writeFileSync(source, `#include <stdio.h>\n${code}`);
    assert.match(kado("pack", "--web", FOLDER), /See to the warnings/);
    return visit(browser, { file: join(WORK, "pong.html") }, async (page) => {
        const printed = page.waitForEvent("console");
        await page.reload();
        assert.equal((await printed).text(), "no file");
    });
});

test("a phone gets a button for each key that the game reads", () =>
    visit(browser, { file, device: DEVICES.upright }, async (page) => {
        await photograph(page, "upright-own-game");
        const labels = await page.locator("#pad div").allInnerTexts();
        for (const label of "WASD←↑↓→") assert(labels.includes(label), label);
        assert(!labels.includes("Z"));
        await page.locator("#pad [data-value=W]").tap();
        await page.waitForTimeout(300);
        await settle(page);
        assert.match(`${(await save(page, "replay")).bytes}`, /key w down/);
    }));
