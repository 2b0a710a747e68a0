// A wrong file costs nobody their run, and no file takes long.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
    choose,
    go,
    launch,
    pausedAt,
    photograph,
    press,
    settle,
    tells,
    visit,
    WORK,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** @type {(name: string, bytes: string | Buffer) => string} */
function written(name, bytes) {
    writeFileSync(join(WORK, name), bytes);
    return join(WORK, name);
}

const WRONG = [
    [
        "typo.replay",
        "kadobounce replay 1\nlesson gravty\n",
        "typo.replay: there is no lesson or command 'gravty'",
    ],
    ["bare.replay", "kadobounce replay 1\nend 5\n", "bare.replay:2: "],
    ["late.replay", "kadobounce replay 1\nlesson flappy\nat 5 jump\n", "late.replay:3: "],
    ["talk.txt", "kadobounce lecture 1\nslide A\nrun gravity\nstpo 3\n", "talk.txt:4: "],
    ["notes.txt", "Dear diary\n", "notes.txt"],
];

test("a wrong file is named over the lesson or the menu, and Esc clears only that", () =>
    visit(browser, { address: "gravity&steps=43&paused" }, async (page) => {
        for (const mode of ["lesson", "menu"]) {
            for (const [name = "", text = "", message = ""] of WRONG) {
                await choose(page, written(name, text));
                await tells(page, message);
                if (name === "typo.replay") await photograph(page, `desktop-wrong-file-${mode}`);
                await press(page, "Escape");
                assert.equal(await page.getByText(message).count(), 0);
                assert.equal(await page.getAttribute("html", "data-mode"), mode);
                if (mode === "lesson") await pausedAt(page, 43);
            }
            await go(page, "");
        }
    }));

test("a wrong level does not take the place of a good one with its name", () =>
    visit(browser, { address: "block-breaker&steps=0&paused" }, async (page) => {
        await choose(page, written("level.txt", "111\n"));
        await tells(page, "Blocks: 3");
        await choose(page, written("level.txt", "1?1\n"));
        await tells(page, "level.txt:1");
        await press(page, "Escape", "r");
        assert.equal(await page.locator("#notices p").count(), 0);
    }));

test("a large wrong file is refused from its start, without decoding the rest", () =>
    visit(browser, { address: "gravity&paused" }, async (page) => {
        const noise = createHash("shake128", { outputLength: 5 << 20 }).digest();
        await page.evaluate(() => {
            const { decode } = TextDecoder.prototype;
            /** @type {(this: TextDecoder, ...given: Parameters<typeof decode>) => string} */
            TextDecoder.prototype.decode = function (...given) {
                const size = this.encoding === "utf-8" ? 0 : (given[0]?.byteLength ?? 0);
                Object.assign(window, { asked: (Reflect.get(window, "asked") ?? 0) + size });
                return decode.apply(this, given);
            };
        });
        await choose(
            page,
            written("report.pdf", Buffer.concat([Buffer.from("%PDF-1.7\n"), noise])),
        );
        await tells(page, "report.pdf");
        await settle(page);
        const asked = await page.evaluate(() => Reflect.get(window, "asked") ?? 0);
        assert(asked < noise.length / 4, `${asked} bytes`);
    }));
