// The address, the keys, the screen reader's view, and what the page does when it is left alone.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
    BIN,
    go,
    LESSONS,
    launch,
    pausedAt,
    photograph,
    press,
    ROOT,
    save,
    settle,
    visit,
} from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */

const browser = await launch();
after(() => browser.close());

/** @type {(page: Page, title: string) => Promise<void>} */
const shows = (page, title) =>
    page.getByRole("heading", { name: title, exact: true }).waitFor({ state: "attached" });

/** @type {(page: Page, label: string) => Promise<string | null>} */
const setting = (page, label) =>
    page.getByRole("slider", { name: label }).getAttribute("aria-valuetext");

test("the menu opens a lesson by key and by click, and Back and Esc return to it", () =>
    visit(browser, {}, async (page) => {
        assert.equal(await page.getByRole("link", { name: /^\d+ / }).count(), LESSONS.length);
        await press(page, "ArrowRight", "Enter");
        await shows(page, "Gravity");
        assert.equal(await page.title(), "Kadobounce: Gravity");
        assert.match(page.url(), /#gravity$/);
        await page.goBack();
        await shows(page, "Kadobounce");
        await page.mouse.click(110, 210);
        await shows(page, "Bouncing ball");
        await press(page, "l", "Escape");
        await shows(page, "Kadobounce");
        assert.equal(await page.getAttribute("html", "lang"), "ja");
    }));

test("Enter opens the lit card, wherever Tab and the arrows have been", () =>
    visit(browser, {}, async (page) => {
        await page.getByRole("link", { name: /^1 / }).focus();
        await press(page, "ArrowRight", "ArrowRight");
        assert.match(await page.locator(":focus").innerText(), /^3 /);
        await press(page, "Tab", "ArrowRight", "Enter");
        await page.waitForURL(new RegExp(`#${LESSONS[4]?.name}$`));
    }));

test("Back returns to the menu from a lesson that was opened by a link", () =>
    visit(
        browser,
        { address: "gravity&compare=method=euler,exact&lang=ja&paused" },
        async (page) => {
            await shows(page, "重力");
            assert.match((await setting(page, "方法")) ?? "", /オイラー.* \/ 衝突時刻を求める方法/);
            await page.goBack();
            await shows(page, "Kadobounce");
        },
    ));

test("a copied link opens the same scene", () =>
    visit(
        browser,
        {
            address: "gravity&steps=50&paused",
            device: { permissions: ["clipboard-read", "clipboard-write"] },
        },
        async (page) => {
            await go(page, "2&set=gravity=900&compare=method=euler,exact&seed=3&steps=50&paused");
            await pausedAt(page, 50);
            await press(page, ".", "t", "d");
            await pausedAt(page, 51);
            await page.getByRole("button", { name: "Copy link" }).click();
            await page.getByText("Copied a link").waitFor();
            const link = await page.evaluate(() => navigator.clipboard.readText());
            const csv = await save(page, "csv");
            const picture = await save(page, "picture");
            await visit(
                browser,
                { address: new URL(link).hash.slice(1), device: {} },
                async (other) => {
                    await pausedAt(other, 51);
                    assert.deepEqual((await save(other, "csv")).bytes, csv.bytes);
                    assert((await save(other, "picture")).bytes.equals(picture.bytes));
                },
            );
        },
    ));

test("a wrong address gets the command line's message, as text", () =>
    visit(browser, {}, async (page) => {
        for (const words of [
            ["gravty"],
            ["gravity", "pasued"],
            ["gravity", "set=gravity=<img src=x>"],
            ["gravity", "compare=method=euler", "lang=ja"],
            ["gas", "steps=-1", "lang=en"],
        ]) {
            const [name = "", ...options] = words;
            const { stderr } = spawnSync(
                join(BIN, "kado"),
                [name, ...options.map((word) => `--${word}`)],
                { encoding: "utf8", env: { LC_ALL: "C" } },
            );
            await go(page, words.join("&"));
            assert.equal(await page.getByRole("alert").innerText(), stderr.trim());
        }
        await photograph(page, "desktop-message");
        await go(page, "gravity&csv=out.csv");
        assert.match(await page.getByRole("alert").innerText(), /--csv is for the command line/);
        await go(page, `gravity${"&paused".repeat(200)}`);
        assert.match(await page.getByRole("alert").innerText(), /an address is limited to/);
        await page.getByRole("link", { name: "Menu" }).click();
        await shows(page, "Kadobounce");
    }));

test("the lesson's keys work, and the browser keeps its own", () =>
    visit(browser, { address: "gravity&steps=10&paused" }, async (page) => {
        await press(page, "PageDown", ".", ",", "m");
        await pausedAt(page, 11);
        assert.doesNotMatch((await setting(page, "Method")) ?? "", /wrong on purpose/);
        /** @param {{key: string, code: string}} key */
        const isLeftAlone = (key) =>
            page.evaluate(
                (init) =>
                    dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })),
                key,
            );
        for (const key of ["F5", "F11", "F12", "Tab"])
            assert(await isLeftAlone({ key, code: key }));
        for (const held of ["ctrlKey", "metaKey", "altKey"])
            assert(await isLeftAlone({ key: "r", code: "KeyR", [held]: true }));
        await settle(page);
        await pausedAt(page, 11);
        assert(!(await isLeftAlone({ key: "к", code: "KeyR" }))); // on a Russian keyboard
        await pausedAt(page, 0);
    }));

test("a screen reader gets the question, the controls, and when paused the numbers and the calculation", () =>
    visit(
        browser,
        { address: "gravity&set=gravity=1800&set=vy=120&steps=1&paused" },
        async (page) => {
            await pausedAt(page, 1);
            const session = await page.context().newCDPSession(page);
            const { nodes } = await session.send("Accessibility.getFullAXTree");
            const heard = nodes.map(({ role, name }) => `${role?.value} ${name?.value}`).join("\n");
            assert.equal(await setting(page, "Gravity"), "1800 px/s²");
            for (const words of [
                /heading Gravity/,
                /Why does it bounce higher/,
                /slider Gravity g/,
                /vy: 150 px\/s/,
                /120 \+ 1800\/60 = 150/,
            ])
                assert.match(heard, words);
            await page.getByRole("slider", { name: "Gravity" }).fill("1", { force: true });
            await settle(page);
            assert(Number.parseFloat((await setting(page, "Gravity")) ?? "") > 1800);
            await page.getByRole("button", { name: "a step forward" }).dispatchEvent("click");
            await pausedAt(page, 2);
            await press(page, "p");
            await page.locator("#results:empty").waitFor({ state: "attached" });
        },
    ));

/** Runs in the page, before it starts. */
function countFramesAndSounds() {
    /** @param {"frames" | "sounds"} name */
    const count = (name) =>
        sessionStorage.setItem(name, `${Number(sessionStorage[name] ?? 0) + 1}`);
    const { requestAnimationFrame } = window;
    const { start } = AudioBufferSourceNode.prototype;
    window.requestAnimationFrame = (callback) => {
        count("frames");
        return requestAnimationFrame(callback);
    };
    AudioBufferSourceNode.prototype.start = function () {
        count("sounds");
        start.call(this);
    };
}

/** @type {(page: Page, name: "frames" | "sounds") => Promise<number>} in the next second */
async function during(page, name) {
    await page.evaluate(() => sessionStorage.clear());
    await page.waitForTimeout(1000);
    return page.evaluate((key) => Number(sessionStorage[key] ?? 0), name);
}

test("a paused lesson and a hidden tab ask for no frames", () =>
    visit(browser, { address: "gravity", before: countFramesAndSounds }, async (page) => {
        assert((await during(page, "frames")) > 0);
        await press(page, "p");
        assert.equal(await during(page, "frames"), 0);
        await press(page, "p");
        await page.evaluate(() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
        });
        await settle(page);
        assert.equal(await during(page, "frames"), 0);
    }));

test("sound starts after the first touch", () =>
    visit(
        browser,
        { address: "flappy&autoplay&steps=0", before: countFramesAndSounds },
        async (page) => {
            assert.equal(await during(page, "sounds"), 0);
            await page.mouse.click(300, 400);
            await page.waitForFunction(() => sessionStorage.sounds > 0);
        },
    ));

test("a best score outlasts the page", () =>
    visit(browser, { address: "block-breaker&seed=1&steps=0" }, async (page) => {
        await press(page, "p", "Space", ".", "Space", ".", "n", "n", "n"); // start, serve, and hit
        await page.getByText(/^Score: [1-9]/).waitFor({ state: "attached" });
        await page.reload();
        await settle(page);
        assert.match(`${(await save(page, "replay")).bytes}`, /^set best=[1-9]/m);
    }));

/** Where every release keeps that game's best score. */
const SCORES = "kadobounce:/user/kadobounce/block-breaker.scores";

/** @type {(page: Page, text: string) => Promise<void>} */
const storeScores = (page, text) =>
    page.evaluate((item) => localStorage.setItem(item.key, item.text), { key: SCORES, text });

test("a best score that release 1.1 left in the browser is still the best", () =>
    visit(browser, {}, async (page) => {
        const sample = join(ROOT, "tests/samples/release-1.1/block-breaker.scores");
        await storeScores(page, readFileSync(sample, "utf8"));
        await go(page, "block-breaker&seed=1&steps=0&paused");
        assert.match(`${(await save(page, "replay")).bytes}`, /^set best=10$/m);
    }));

test("a second tab's worse score does not replace the best", () =>
    visit(browser, { address: "block-breaker&seed=1&steps=0&paused" }, async (page) => {
        const better = "kadobounce scores 1\nbest=300\n";
        await storeScores(page, better);
        await press(page, "Space", ".", "Space", ".", "n", "n", "n");
        await page.getByText(/^Score: [1-9]/).waitFor({ state: "attached" });
        await go(page, "");
        assert.equal(await page.evaluate((name) => localStorage.getItem(name), SCORES), better);
    }));
