// How soon the page shows its first frame, and what a frame costs beside the desktop's.
// Both draw the same frames at 1280x720, and take turns.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { BIN, LESSONS, launch, PAGE, visit } from "./browser.js";

const OPTIONS = ["dt=1/60", "seed=1", "autoplay", "mute", "lang=en"];
const STARTS = 3;

/** @param {number[]} numbers */
const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;

/** Runs in the page, before it starts. */
function noteFirstFrame() {
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = (callback) =>
        requestAnimationFrame((now) => {
            callback(now);
            if (document.documentElement.dataset.mode !== "loading") performance.mark("frame");
        });
}

/**
 * Runs in the page. It gives the frames itself, 1/60 s apart by their clock but with no waiting,
 * and in batches, since a browser's timer is coarse. The counts are those of frame_time.c.
 * @param {string} address
 */
async function timeFrames(address) {
    const { requestAnimationFrame } = window;
    let now = performance.now();
    /** @type {FrameRequestCallback | undefined} */
    let next;
    window.requestAnimationFrame = (callback) => {
        next = callback;
        return 1;
    };
    location.hash = address;
    await new Promise((resolve) => setTimeout(resolve, 300));
    /** @param {number} count */
    const time = async (count) => {
        const start = performance.now();
        for (let i = 0; i < count; i++) {
            now += 1000 / 60;
            next?.(now);
        }
        const each = (performance.now() - start) / count;
        await new Promise((resolve) => requestAnimationFrame(resolve));
        return each;
    };
    await time(300);
    const times = [];
    for (let i = 0; i < 31; i++) times.push(await time(10));
    window.requestAnimationFrame = requestAnimationFrame;
    if (next) requestAnimationFrame(next);
    return times;
}

/** @type {import("playwright-core").CDPSession} */
let session;

/** @param {import("./browser.js").Page} page */
async function prepare(page) {
    session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
}

/** Of the page's thread since prepare(), in ms. A busy machine hardly changes it. */
async function cpuTime() {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * Number(metrics.find(({ name }) => name === "ThreadTime")?.value);
}

const browser = await launch();
console.log(`\nThe page has ${(statSync(PAGE).size / 1e6).toFixed(2)} MB.`);
console.log("\n| in Chromium | first frame | CPU time of its thread |\n|---|--:|--:|");
for (const address of ["", "gravity", "lecture=1", "book=gravity", "book=platformer&lang=ja"]) {
    /** @type {number[]} */
    const times = [];
    /** @type {number[]} */
    const cpuTimes = [];
    for (let i = 0; i < STARTS; i++)
        await visit(browser, { address, before: noteFirstFrame, prepare }, async (page) => {
            cpuTimes.push(await cpuTime());
            times.push(
                await page.evaluate(
                    () => performance.getEntriesByName("frame")[0]?.startTime ?? Number.NaN,
                ),
            );
        });
    const [time, cpu] = [times, cpuTimes].map((each) => median(each).toFixed(0));
    console.log(`| ${address || "the menu"} | ${time} ms | ${cpu} ms |`);
}

console.log("\n| lesson | a frame in Chromium | on the desktop | ratio |\n|---|--:|--:|--:|");
await visit(browser, {}, async (page) => {
    for (const { name } of LESSONS) {
        const web = median(await page.evaluate(timeFrames, [name, ...OPTIONS].join("&")));
        await page.keyboard.press("p"); // or it would go on while the desktop is timed
        const words = [name, ...OPTIONS.map((option) => `--${option}`)];
        const desktop = Number(execFileSync(join(BIN, "kado-frame-time"), words));
        const ratio = (web / desktop).toFixed(2);
        console.log(`| ${name} | ${web.toFixed(2)} ms | ${desktop.toFixed(2)} ms | ${ratio} |`);
    }
});
await browser.close();
