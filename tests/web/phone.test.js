// A phone, upright and sideways, by touch alone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
    DEVICES,
    go,
    LESSONS,
    launch,
    pausedAt,
    photograph,
    save,
    settle,
    visit,
} from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */
/** @typedef {{x: number, y: number}} Point */

const browser = await launch();
after(() => browser.close());

/**
 * Puts fingers down at the first of the places, moves them through the rest, and lifts them.
 * @param {Page} page
 * @param {Point[][]} places
 */
async function touch(page, ...places) {
    const session = await page.context().newCDPSession(page);
    for (const [i, fingers] of places.entries()) {
        const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
        await session.send("Input.dispatchTouchEvent", {
            type: i === 0 ? "touchStart" : "touchMove",
            touchPoints,
        });
        await settle(page);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await settle(page);
}

/** @type {(page: Page, selector: string, across?: number, down?: number) => Promise<Point>} */
async function placeIn(page, selector, across = 0.5, down = 0.5) {
    const box = await page.locator(selector).boundingBox();
    assert(box, `${selector} is not shown`);
    return { x: box.x + across * box.width, y: box.y + down * box.height };
}

/** @param {Page} page */
const inputs = async (page) =>
    `${(await save(page, "replay")).bytes}`.replace(/^(?!at ).*\n/gm, "");

for (const way of /** @type {const} */ (["upright", "sideways"])) {
    const device = DEVICES[way];

    test(`${way}, every lesson has a pixel for each of the screen's`, () =>
        visit(browser, { device }, async (page) => {
            await photograph(page, `${way}-menu`);
            for (const { name } of LESSONS) {
                await go(page, `${name}&autoplay&steps=90&paused`);
                await pausedAt(page, 90);
                await photograph(page, `${way}-${name}`);
                const size = await page
                    .locator("canvas")
                    .evaluate((canvas) => [
                        Number(canvas.getAttribute("width")),
                        canvas.clientWidth,
                    ]);
                assert.equal(size[0], 3 * Number(size[1]));
            }
        }));

    test(`${way}, a drag scrolls the menu and a tap opens a lesson`, () =>
        visit(browser, { device }, async (page) => {
            const [top, bottom] = [
                await placeIn(page, "canvas", 0.3, 0.25),
                await placeIn(page, "canvas", 0.3, 0.95),
            ];
            await touch(page, [top]);
            await page.waitForURL(/#(bouncing-ball|gravity)$/);
            await page.getByRole("link", { name: "Menu" }).tap();
            await settle(page);
            await touch(page, [bottom], [top], ...Array(4).fill([top])); // it stops before it lifts
            assert.equal(await page.getAttribute("html", "data-mode"), "menu");
            await touch(page, [top]);
            await page.waitForURL((url) =>
                LESSONS.slice(4).some(({ name }) => url.hash === `#${name}`),
            );
        }));

    test(`${way}, two thumbs run and jump at once`, () =>
        visit(browser, { device, address: "platformer&steps=0" }, async (page) => {
            const thumbs = [
                await placeIn(page, "[data-value=ArrowRight]"),
                await placeIn(page, "#pad [data-value=Space]"),
            ];
            await touch(page, thumbs, thumbs, thumbs);
            await page.waitForTimeout(200);
            const played = await inputs(page);
            assert.match(played, /arrows 1 0[\s\S]*arrows 0 0/);
            assert.match(played, /press[\s\S]*arrows 0 0/);
            assert.match(played, /arrows 1 0[\s\S]*release/);
        }));

    test(`${way}, a finger on the field steers and presses`, () =>
        visit(browser, { device, address: "block-breaker&steps=0" }, async (page) => {
            await touch(
                page,
                [await placeIn(page, "canvas", 0.3, 0.4)],
                [await placeIn(page, "canvas", 0.42, 0.4)],
            );
            const played = await inputs(page);
            const [from, to] = [...played.matchAll(/pointer ([\d.]+)/g)].map(([, x]) => Number(x));
            assert(Number(to) > Number(from) + 20, played);
            assert.match(played, /press/);
        }));
}

test("a swipe scrolls More and changes nothing, and a drag along a slider does", () =>
    visit(
        browser,
        { device: DEVICES.upright, address: "gravity&steps=9&paused&show=panel&hide=explain" },
        async (page) => {
            await pausedAt(page, 9);
            const values = () =>
                page
                    .getByRole("slider")
                    .evaluateAll((all) => all.map((one) => one.getAttribute("aria-valuetext")));
            const [before, picture] = [await values(), await page.screenshot({ scale: "css" })];
            for (const down of [0.85, 0.8]) {
                const to = await placeIn(page, "canvas", 0.5, down - 0.2);
                await touch(
                    page,
                    [await placeIn(page, "canvas", 0.5, down)],
                    ...Array(4).fill([to]),
                );
            }
            assert.deepEqual(await values(), before);
            assert(!picture.equals(await page.screenshot({ scale: "css" })));
            for (const down of [0.66, 0.7, 0.74])
                await touch(
                    page,
                    [await placeIn(page, "canvas", 0.5, down)],
                    [await placeIn(page, "canvas", 0.8, down)],
                );
            assert.notDeepEqual(await values(), before);
        },
    ));

test("the second tap of a double tap does not reach a lesson that has just opened", () =>
    visit(browser, { device: DEVICES.upright }, async (page) => {
        const session = await page.context().newCDPSession(page);
        const touchPoints = [await placeIn(page, "canvas", 0.3, 0.25)];
        // The events say when they happened, so a busy machine does not part them.
        const timestamp = Date.now() / 1000;
        /** @param {number} later in seconds */
        const tap = async (later) => {
            const when = { timestamp: timestamp + later };
            await session.send("Input.dispatchTouchEvent", {
                type: "touchStart",
                touchPoints,
                ...when,
            });
            await session.send("Input.dispatchTouchEvent", {
                type: "touchEnd",
                touchPoints: [],
                ...when,
            });
            await settle(page);
        };
        await tap(0);
        await go(page, "flappy&steps=0"); // in which any tap on the field leaves a trace
        await tap(0.2);
        assert.doesNotMatch(await inputs(page), /press/);
        await tap(1);
        assert.match(await inputs(page), /press/);
    }));

test("a game opens as one field, with just its own keys", () =>
    visit(browser, { device: DEVICES.upright, address: "platformer" }, async (page) => {
        const method = page.getByRole("slider", { name: "Method" });
        assert.doesNotMatch(`${await method.getAttribute("aria-valuetext")}`, / \/ /);
        assert.deepEqual(await page.locator("#pad div").allInnerTexts(), ["←", "→", "↓", "●"]);
        await go(page, "flappy");
        assert(!(await page.locator("#pad").isVisible()));
    }));

test("a finger scrolls the code", () =>
    visit(
        browser,
        { device: DEVICES.upright, address: "corner-bounce&steps=9&paused&show=code" },
        async (page) => {
            await pausedAt(page, 9);
            const [low, high] = [
                await placeIn(page, "canvas", 0.5, 0.85),
                await placeIn(page, "canvas", 0.5, 0.55),
            ];
            const before = await page.screenshot({ scale: "css" });
            await touch(page, [low]);
            assert(before.equals(await page.screenshot({ scale: "css" })));
            await touch(page, [low], [high]);
            assert(!before.equals(await page.screenshot({ scale: "css" })));
        },
    ));
