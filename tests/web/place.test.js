// The address is the state: a reload, Back and a copied link all give what was on the screen.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
    choose,
    DEVICES,
    go,
    kado,
    launch,
    pausedAt,
    photograph,
    press,
    save,
    settle,
    tells,
    visit,
    WORK,
} from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */

const browser = await launch();
after(() => browser.close());

const device = { permissions: ["clipboard-read", "clipboard-write"] };

/** @type {(page: Page) => Promise<string>} what follows its # */
async function copyLink(page) {
    await page.getByRole("button", { name: "Copy link" }).click();
    await tells(page, "Copied a link");
    return new URL(await page.evaluate(() => navigator.clipboard.readText())).hash.slice(1);
}

/** @type {(page: Page) => Promise<string>} */
const csvOf = async (page) => `${(await save(page, "csv")).bytes}`;

/** @type {(page: Page, part: RegExp) => Promise<void>} */
const barHas = (page, part) => page.waitForURL(part);

test("a run that was changed and dragged goes into its link, and survives a reload and Back", () =>
    visit(
        browser,
        { address: "gravity&set=x=200&set=y=200&steps=0&paused&bare", device },
        async (page) => {
            await page.mouse.move(640, 360); // the ball, in the middle of its field
            await page.mouse.down();
            await page.mouse.move(700, 200, { steps: 20 });
            await page.mouse.up();
            await press(page, ...".".repeat(43));
            await page.getByRole("slider", { name: "Gravity" }).fill("-1", { force: true });
            await press(page, "Escape", ".", ".", "-");
            await pausedAt(page, 45);
            const csv = await csvOf(page);
            const address = await copyLink(page);
            assert.match(
                address,
                /&speed=0.5&.*&inputs=(0\+set\+\w+=[^;]+;){2,4}43\+set\+gravity=\d+;end\+45$/,
            );
            await tells(page, "to this scene");

            await page.reload();
            await pausedAt(page, 45);
            await page.goBack();
            await page.locator("[data-mode=menu]").waitFor();
            await page.goForward();
            await pausedAt(page, 45);
            assert.equal(await csvOf(page), csv);
            await visit(browser, { address }, async (other) => {
                await pausedAt(other, 45);
                assert.equal(await csvOf(other), csv);
                await go(other, address.slice(0, -10));
                await tells(other, "this link has been cut short");
            });
        },
    ));

test("the address bar follows the view and the language, and stays short until then", () =>
    visit(browser, { address: "gravity&paused" }, async (page) => {
        await page.waitForTimeout(500);
        assert.match(page.url(), /#gravity&paused$/);
        await press(page, "l", "i", ".");
        await barHas(page, /#gravity&.*steps=1&paused&.*zoom=3&lang=ja$/);
        await press(page, "Escape");
        await barHas(page, /#lang=ja$/);
    }));

test("a link says that it lacks a run that is too long for it, which a reload still keeps", async () => {
    const moves = Array.from({ length: 400 }, (_, i) => `at ${i} pointer ${100 + i / 7} 300\n`);
    const replay = join(WORK, "long.replay");
    writeFileSync(replay, `kadobounce replay 1\nlesson paddle\n${moves.join("")}end 400\n`);
    await visit(browser, { device }, async (page) => {
        await choose(page, replay);
        await page.locator("[data-mode=lesson]").waitFor();
        await press(page, "End");
        await pausedAt(page, 400);
        assert.match(await copyLink(page), /^paddle&(?!.*(inputs|replay|file)).*steps=0&paused/);
        await tells(page, "too long for a link");
        await photograph(page, "desktop-link-lacks");
        await page.reload();
        await pausedAt(page, 400);
        assert.equal(
            await csvOf(page),
            kado("paddle", "--replay", replay, "--headless", "--csv", "-"),
        );
    });
});

test("a lecture keeps its stop through a clicker's keys, a reload and a link", () =>
    visit(browser, { address: "lecture=3&stop=11", device }, async (page) => {
        await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
        await press(page, "ArrowDown", "ArrowUp", "1", "2", "Enter");
        for (const key of ["Escape", "F5", "Escape", "F5", "b", "."]) await press(page, key);
        await barHas(page, /#lecture=3&stop=12&lang=en$/);
        assert(await page.evaluate(() => "isFirstLoad" in window));
        const words = await page.locator("#results").innerText();
        await page.reload();
        await settle(page);
        assert.equal(await page.locator("#results").innerText(), words);
        await press(page, "h");
        await photograph(page, "desktop-lecture-help");
        await press(page, "h", "r");
        assert.equal(await copyLink(page), "lecture=3&stop=12&lang=en");
        await tells(page, "without your changes");
        await go(page, "lecture=3&stop=999");
        await tells(page, "there is no stop '999'");
    }));

test("the menu leads to the term, whose slides are read out without their notes", () =>
    visit(browser, { device }, async (page) => {
        await page.getByRole("link", { name: /^The term/ }).dispatchEvent("click");
        await page.getByRole("link", { name: /^Week 15/ }).waitFor({ state: "attached" });
        await photograph(page, "desktop-term");
        for (const [, week, title] of kado("lecture", "--course", "term").matchAll(
            /(\d+) {2}(.*)/g,
        )) {
            await go(page, `lecture=${week}&course=term`);
            assert.equal(await page.locator("h1").textContent(), title);
        }
        await press(page, "PageDown");
        await barHas(page, /#lecture=15&course=term&stop=2&lang=en$/);
        await press(page, "Escape", "Escape");
        await barHas(page, /#course=term/);

        const lecture = join(WORK, "lines.txt");
        const lines = "kadobounce lecture 2\nslide S\ntext t^2 first\nnote secret\ntext later\n";
        writeFileSync(lecture, `${lines}slide Full\n${"text a line\n".repeat(30)}`);
        await choose(page, lecture);
        await tells(page, "does not fit in type that a room can read");
        assert.equal(await page.locator("#results").textContent(), "t^2 first");
    }));

test("a link carries a short lecture with its files, and asks for a long one", async () => {
    const names = ["私の講義.txt", "mine.replay", "my level.txt"];
    const [lecture = "", replay = "", level = ""] = names.map((name) => join(WORK, name));
    const text =
        "kadobounce lecture 1\ntitle Mine\nslide A\nrun block-breaker --replay mine.replay\nstop 0\nstop 12\n";
    writeFileSync(level, "111\n");
    writeFileSync(
        replay,
        'kadobounce replay 1\nlesson block-breaker\nset level="my level.txt"\nend 20\n',
    );
    for (const padding of ["", "# so long\n".repeat(1000)]) {
        writeFileSync(lecture, text + padding);
        await visit(browser, { device }, async (page) => {
            await choose(page, lecture, replay, level);
            await page.locator("h1", { hasText: "Mine" }).waitFor({ state: "attached" });
            await press(page, "PageDown", "PageDown");
            const address = await copyLink(page);
            await tells(page, padding ? "no room for '私の講義.txt'" : "to this scene");
            await page.reload();
            await pausedAt(page, 12);
            await visit(browser, { address }, async (other) => {
                if (padding) {
                    await tells(other, "This link needs '私の講義.txt'");
                    await choose(other, lecture);
                }
                await pausedAt(other, 12);
                await tells(other, "Blocks: 3");
            });
        });
    }
});

test("a file in a link cannot replace a best score", () => {
    const scores = Buffer.from("kadobounce scores 1\nbest=9000\n").toString("base64url");
    const address = `flappy&steps=0&paused&file=%2Fuser%2Fkadobounce%2Fflappy.scores:${scores}`;
    return visit(browser, { address }, (page) => tells(page, "Best: 0"));
});

test("a game that is being played goes on after a reload, and its points are still the player's", () =>
    visit(
        browser,
        { address: "block-breaker&seed=1&steps=0&paused&lang=ja", device: DEVICES.upright },
        async (page) => {
            await press(
                page,
                "Space",
                ".",
                "Space",
                ".",
                "n",
                "n",
                "n",
                "-",
                "-",
                "-",
                "-",
                "-",
                "-",
                "p",
            );
            await page.reload();
            await settle(page);
            const best = async () =>
                Number(
                    (await page.evaluate(() => Object.values(localStorage).join())).match(
                        /best=(\d+)/,
                    )?.[1],
                );
            const before = await best();
            await press(page, ..."nnn", "Space", ".", ..."nnn"); // miss, serve again, and hit
            assert.match(`${(await save(page, "replay")).bytes}`, /^at 0 press$/m);
            assert(before > 0 && (await best()) > before, `${before}, then ${await best()}`);
            await page.locator("#copy").dispatchEvent("click");
            await tells(page, "リンク");
            await photograph(page, "upright-link");
        },
    ));
