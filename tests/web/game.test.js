// kado pack --web: a student's own game as a page.
import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import {
    DEVICES,
    hold,
    kado,
    launch,
    photograph,
    ROOT,
    save,
    settle,
    visit,
    WORK,
} from "./browser.js";

const FOLDER = "私の ゲーム";
kado("new", FOLDER);
writeFileSync(join(WORK, FOLDER, "duel/keys.h"), "#define TAUNT KADO_KEY_T\n");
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
        for (const label of "WASD←↑↓→T") assert(labels.includes(label), label);
        assert(!labels.includes("Z"));
        await page.locator("#pad [data-value=W]").tap();
        await page.waitForTimeout(300);
        await settle(page);
        assert.match(`${(await save(page, "replay")).bytes}`, /key w down/);
    }));

/** Lists, in the page's `tunes`, the seconds of each piece of music that is playing. */
function listenForMusic() {
    /** @type {Map<AudioBufferSourceNode, number>} */
    const tunes = new Map();
    Object.assign(window, { tunes });
    const { start, stop } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when = 0, offset = 0) {
        if (this.loop) tunes.set(this, this.buffer?.duration ?? 0);
        start.call(this, when, offset);
    };
    AudioBufferSourceNode.prototype.stop = function () {
        tunes.delete(this);
        stop.apply(this);
    };
}

test("the shooter fills its page, and its Ogg and MP3 music follows its scenes and a pause", () => {
    const assets = join(WORK, FOLDER, "shooter/assets");
    for (const [name, kind] of Object.entries({ calm: "ogg", chase: "mp3" })) {
        const capitals = `${name}.${kind}`.toUpperCase(); // as they may be on Windows
        rmSync(join(assets, `${name}.wav`));
        cpSync(join(ROOT, `tests/host/sounds/tone.${kind}`), join(assets, capitals));
    }
    kado("pack", "--web", FOLDER, "shooter");
    const shooter = { file: join(WORK, "shooter.html"), before: listenForMusic };
    return visit(browser, shooter, async (page) => {
        /** @param {number} count of half-second tunes */
        const hears = (count) =>
            // A function, since the page's policy forbids a string to be evaluated a second time.
            page.waitForFunction((wanted) => {
                /** @type {number[]} */
                const lengths = [...Reflect.get(window, "tunes").values()];
                return (
                    lengths.length === wanted &&
                    lengths.every((seconds) => Math.round(2 * seconds) === 1)
                );
            }, count);
        assert(!(await page.locator("nav").isVisible()));
        await page.keyboard.press("ArrowUp");
        await hears(1);
        await hold(page, "Space", 600);
        await hears(1);
        await photograph(page, "desktop-shooter");
        await page.keyboard.press("Escape");
        await hears(0);
        assert.equal(
            `${(await save(page, "csv")).bytes}`,
            kado(
                "play",
                FOLDER,
                "shooter",
                "--replay",
                (await save(page, "replay")).path,
                "--headless",
                "--csv",
                "-",
            ),
        );
        await page.keyboard.press("Escape");
        await hears(1);
        await page.keyboard.press("F3");
        await page.locator("nav").waitFor();
    });
});

test("the slingshot hears the right button, keeps its best score, and replays on the desktop", () => {
    kado("pack", "--web", FOLDER, "slingshot");
    return visit(browser, { file: join(WORK, "slingshot.html") }, async (page) => {
        for (const cancels of [true, false]) {
            await page.mouse.move(600, 300);
            await page.mouse.down();
            await settle(page);
            await page.mouse.move(300, 360);
            if (cancels) await page.mouse.click(300, 360, { button: "right" });
            await hold(page, "Shift", 100);
            await page.mouse.up();
            await hold(page, "Shift", 100);
        }
        await page.waitForFunction(() =>
            Object.keys(localStorage).some((key) => key.includes("slingshot.scores")),
        );
        await page.keyboard.press("Escape");
        await settle(page);
        const replay = await save(page, "replay");
        assert.match(`${replay.bytes}`, /^kadobounce replay 3[\s\S]*key right-button down/);
        const played = kado(
            "play",
            FOLDER,
            "slingshot",
            "--replay",
            replay.path,
            "--headless",
            "--csv",
            "-",
        );
        assert.equal(`${(await save(page, "csv")).bytes}`, played);
        assert.match(
            kado("play", FOLDER, "slingshot", "--replay", replay.path, "--headless"),
            /acorns=2/,
        );
    });
});
