// kado mark --games: the page of results, as an instructor uses it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { kado, launch, ROOT, WORK } from "./browser.js";

const hasSandbox =
    spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]).status === 0;
const options = ["--only-week", "15", "--games", ...(hasSandbox ? [] : ["--no-sandbox"])];
const mark = () => kado("mark", "class", "--out", "marks", ...options);
const CORRECTIONS = join(WORK, "marks/corrections.csv");

const ann = join(WORK, "class/=Test <Ann>_21_assignsubmission_file");
const bob = join(WORK, "class/試験 太郎_22_assignsubmission_file");
kado("new", "work");
cpSync(join(WORK, "work/duel"), join(ann, "duel"), { recursive: true });
writeFileSync(join(ann, "duel/duel.c"), "\nint mine;\n", { flag: "a" });
cpSync(join(ROOT, "docs/pictures/shooter.png"), join(ann, "図 1.png"));
writeFileSync(
    join(ann, "REPORT.md"),
    "## Rules\n\n<img src=x onerror=\"document.title='run'\">\n\n![figure](<図 1.png>)\n",
);
cpSync(join(ROOT, "docs/pictures/shooter.png"), join(bob, "screenshot.png"));
writeFileSync(join(bob, "pong.c"), "this is no C\n");
mark();

const browser = await launch();
after(() => browser.close());
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
/** @type {string[]} */
const complaints = [];
page.on("pageerror", (error) => complaints.push(error.message));
await page.goto(pathToFileURL(join(WORK, "marks/index.html")).href);

const shown = page.locator("article:visible");
const whose = () => shown.locator("h3").innerText();
const score = () => shown.getByLabel("Gameplay");

test("one key goes to a student, whose report has its figure and runs nothing", async () => {
    await page.keyboard.press("PageDown");
    assert.equal(await whose(), "=Test <Ann>");
    for (const picture of [".screen img", ".markdown img"])
        await shown
            .locator(picture)
            .evaluate((img) => /** @type {HTMLImageElement} */ (img).decode());
    assert.match(await shown.locator(".markdown").innerText(), /<img src=x onerror/);
    assert.equal(await page.title(), "The class at a glance");
    assert.match(await shown.locator(".changes ins").last().innerText(), /int mine;/);
});

test("the game plays in a frame that reaches nothing, and gives that key back", async () => {
    await shown.getByRole("button", { name: "Play" }).click();
    const frame = await (await shown.locator("iframe").elementHandle())?.contentFrame();
    assert(frame);
    await frame.waitForSelector("html[data-mode]:not([data-mode=loading])");
    assert.notEqual(await frame.locator("html").getAttribute("data-mode"), "message");
    const reached = await frame.evaluate(async () => {
        const tries = [() => parent.document, () => localStorage, () => fetch("../../marks.csv")];
        const ends = await Promise.allSettled(tries.map(async (attempt) => attempt()));
        return ends.map(({ status }) => status);
    });
    assert.deepEqual(reached, ["rejected", "rejected", "rejected"]);
    await frame.locator("canvas").first().click();
    await page.keyboard.press("PageDown");
    await page.waitForSelector("iframe", { state: "detached" });
    assert.equal(await whose(), "試験 太郎");
    assert.match(await shown.locator(".program").innerText(), /does not build/);
});

test("scores and comments survive a reload, and are saved as the corrections", async () => {
    await page.getByPlaceholder("Criterion").fill("Gameplay");
    await page.getByPlaceholder("Out of").fill("10");
    await page.keyboard.press("Enter");
    await score().fill("２．５");
    await shown.getByLabel("Comment").fill('- "see me", please\nsoon');
    await page.keyboard.press("PageUp");
    await page.keyboard.type("11");
    await page.getByRole("button", { name: "Save" }).click();
    assert.match(await page.getByRole("status").innerText(), /Nothing was saved/);
    await score().fill("7");
    await page.reload();
    assert.equal(await whose(), "=Test <Ann>");
    assert.equal(await score().inputValue(), "7");

    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save" }).click();
    await (await download).saveAs(CORRECTIONS);
    await score().fill("8"); // typed after the save, so marking again must not lose it
    mark();
    const marks = readFileSync(join(WORK, "marks/marks.csv"), "utf8");
    assert.match(
        marks,
        /\n"'=Test <Ann>",7,,21,runs,7\r\n試験 太郎,2\.5,.*,22,does not build,2\.5\r/,
    );
    const feedback = readFileSync(join(WORK, "marks/feedback/試験 太郎.txt"), "utf8");
    assert(feedback.includes('writes: - "see me", please\nsoon'));
    await page.reload();
    assert.equal(await score().inputValue(), "8");
    assert.equal(await shown.getByRole("button", { name: "Play" }).count(), 1);
});

test("a score that is changed in the file by hand wins over the browser's", async () => {
    writeFileSync(CORRECTIONS, readFileSync(CORRECTIONS, "utf8").replace(",7,", ",9,"));
    mark();
    await page.reload();
    assert.equal(await score().inputValue(), "9");
    assert.equal(await page.getByRole("status").innerText(), "");
    assert.deepEqual(complaints, []);
});
