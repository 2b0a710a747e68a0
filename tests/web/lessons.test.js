// The page's runs are the desktop's, and files go both ways.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import {
    choose,
    go,
    hold,
    kado,
    LESSONS,
    launch,
    pausedAt,
    photograph,
    press,
    ROOT,
    save,
    settle,
    tells,
    visit,
    WORK,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** @type {(...words: string[]) => string} */
const desktopCsv = (...words) => kado(...words, "--headless", "--csv", "-");

test("every lesson's CSV is the desktop's, byte for byte", () =>
    visit(browser, {}, async (page) => {
        assert(LESSONS.length > 0);
        await photograph(page, "desktop-menu");
        for (const { name, question } of LESSONS) {
            await go(page, `${name}&seed=7&autoplay&steps=400&paused`);
            await pausedAt(page, 400);
            assert.equal(await page.locator("#words p").first().textContent(), question);
            await photograph(page, `desktop-${name}`);
            const csv = await save(page, "csv");
            assert.equal(csv.name, `kado-${name}-001.csv`);
            assert.equal(`${csv.bytes}`, desktopCsv(name, "--seed=7", "--autoplay", "--steps=400"));
        }
    }));

test("a game played in the page replays on the desktop", () =>
    visit(browser, { address: "block-breaker&steps=0" }, async (page) => {
        await page.mouse.click(300, 500);
        await hold(page, "ArrowRight", 400);
        await page.keyboard.press("p");
        await settle(page);
        const replay = await save(page, "replay");
        assert.match(`${replay.bytes}`, /press[\s\S]*arrows 1 0/);
        const csv = await save(page, "csv");
        assert.equal(`${csv.bytes}`, desktopCsv("block-breaker", "--replay", replay.path));
    }));

test("a desktop's replay and its level open together from the menu", () =>
    visit(browser, {}, async (page) => {
        const level = join(WORK, "ステージ 1 & 2.txt");
        const replay = join(WORK, "100% #1.replay");
        writeFileSync(level, readFileSync(join(ROOT, "assets/levels/smile.txt")));
        const run = ["--set", `level=${level}`, "--autoplay", "--steps=90", "--record", replay];
        const expected = desktopCsv("block-breaker", ...run);
        await choose(page, replay, level);
        await pausedAt(page, 90);
        assert.equal(`${(await save(page, "csv")).bytes}`, expected);
    }));

test("a level saved as UTF-16 or Shift-JIS reads as on the desktop", () =>
    visit(browser, { address: "block-breaker&paused" }, async (page) => {
        const text = readFileSync(join(ROOT, "assets/levels/smile.txt"), "utf8");
        const circledOne = Buffer.from([0x3b, 0x20, 0x87, 0x40, 0x0a]); // a comment, in CP932 alone
        const files = {
            "wide.txt": Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
            "sjis.txt": Buffer.concat([Buffer.from([0x82, 0x50, 0x0a]), circledOne]), // a wide "1"
        };
        for (const [name, bytes] of Object.entries(files)) {
            writeFileSync(join(WORK, name), bytes);
            await choose(page, join(WORK, name));
            await page.locator(`[aria-valuetext*="${name}"]`).waitFor({ state: "attached" });
            const replay = await save(page, "replay");
            assert.match(desktopCsv("block-breaker", "--replay", replay.path), /^step,/);
        }
    }));

test("a dropped picture becomes the ball, and a damaged one is named", () =>
    visit(browser, { address: "mouse-bounce&steps=0&paused" }, async (page) => {
        /** @type {(name: string, bytes: Buffer) => Promise<void>} */
        const drop = (name, bytes) =>
            page.evaluate(
                (file) => {
                    const dataTransfer = new DataTransfer();
                    dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
                    dispatchEvent(new DragEvent("drop", { dataTransfer }));
                },
                { name, bytes: [...bytes] },
            );
        const red = readFileSync(join(ROOT, "tests/host/pictures/red.jpg"));
        const redPixels = () => {
            const context = document.querySelector("canvas")?.getContext("2d");
            const pixels = new Uint32Array(
                context?.getImageData(0, 0, 1280, 720).data.buffer ?? [],
            );
            return pixels.filter((rgba) => (rgba & 0xe0e0e0) === 0x0000e0).length > 200;
        };
        assert(!(await page.evaluate(redPixels)));
        await drop("red.jpg", red);
        await page.waitForFunction(redPixels);
        await drop("half.jpg", red.subarray(0, red.length - 20));
        await page
            .locator("#notices", { hasText: "'half.jpg' is damaged" })
            .waitFor({ state: "attached" });
    }));

test("a saved picture is a PNG of the canvas's size", () =>
    visit(browser, { address: "gravity&paused" }, async (page) => {
        const { name, bytes } = await save(page, "picture");
        assert.equal(name, "kado-gravity-001.png");
        assert.equal(bytes.toString("latin1", 1, 4), "PNG");
        assert.deepEqual([bytes.readUint32BE(16), bytes.readUint32BE(20)], [1280, 720]);
    }));

test("every week's lecture opens, and goes on to its second stop", () =>
    visit(browser, {}, async (page) => {
        const weeks = [...kado("lecture").matchAll(/^(\d+) +(.*)$/gm)];
        assert(weeks.length > 0);
        assert.equal(await page.getByRole("link", { name: /^Week/ }).count(), weeks.length);
        for (const [, week, title] of weeks) {
            await go(page, `lecture=${week}`);
            assert.equal(await page.locator("h1").textContent(), title);
            const words = page.locator("#results p").first();
            const first = (await words.textContent()) ?? "";
            await page.keyboard.press("PageDown");
            await words.filter({ hasNotText: first }).waitFor({ state: "attached" });
            await photograph(page, `desktop-lecture-${week}`);
        }
    }));

test("an instructor's own lecture opens, and a mistake in one is named by its line", () =>
    visit(browser, {}, async (page) => {
        const path = join(WORK, "mine.txt");
        const text = "kadobounce lecture 1\ntitle Mine\nslide Why?\nrun gravity\nstop 12 Look\n";
        writeFileSync(path, text.replace("gravity", "gravty"));
        await choose(page, path);
        await tells(page, "mine.txt:4: there is no lesson 'gravty'");
        writeFileSync(path, text);
        await choose(page, path);
        await pausedAt(page, 12);
    }));

test("a slide's known mistake has the desktop's numbers", () =>
    visit(browser, {}, async (page) => {
        const path = join(WORK, "mistake.txt");
        const shown = "show wall --mistake 1 --set case=200";
        writeFileSync(path, `kadobounce lecture 2\nslide Why?\nrun ${shown}\nstop 90\n`);
        await choose(page, path);
        await pausedAt(page, 90);
        const expected = desktopCsv(...shown.split(" "), "--steps=90");
        assert.equal(`${(await save(page, "csv")).bytes}`, expected);
        writeFileSync(path, "kadobounce lecture 2\nslide Mine\nrun own.c\n");
        await choose(page, path);
        await tells(page, "kado lecture FILE --page FILE.html");
    }));

test("a lecture's own page has its C, its files and its exercises, and none of its notes", () => {
    const talk = join(WORK, "私の talk");
    cpSync(join(ROOT, "tests/launcher/own-course"), join(talk, "course"), { recursive: true });
    const files = {
        "fall.c": `#include <kado/lesson.h>
            extern double speed;
            struct kado_state { double y; };
            static void step(kado_state *s, const kado_input *i, double dt, kado_report *r) { s->y += speed * dt; }
            static void draw(const kado_state *s, kado_canvas *canvas) {}
            static double y(const kado_state *s) { return s->y; }
            const kado_lesson kado_this_lesson = {.name = "fall", .title = {"Fall"}, .field = {400, 300},
                .size = sizeof(kado_state), .step = step, .draw = draw,
                .probes = {{.key = "y", .label = {"Depth"}, .read = y}}};`,
        "slow.c": "double speed = 90;",
        "fast.c": "double speed = 120;",
        "dot.svg":
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>',
        "talk.txt": `kadobounce lecture 2
            slide Slow\nrun fall.c slow.c\nstop 120\npicture dot.svg
            NOTE Psst\n# Psst\nja Psst
            slide Fast\nrun fall.c fast.c\nstop 120
            slide Ours\nrun show midpoint --mistake 1 --course course`,
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(talk, name), text);
    const lecture = join(talk, "talk.txt");
    assert.throws(
        () => kado("lecture", lecture, "--page", join(talk, "fall.c")),
        /lecture.s files/,
    );
    kado("lecture", lecture, "--page", "talk.html");
    const file = join(WORK, "talk.html");
    const [, packed = ""] = readFileSync(file, "utf8").match(/"packed": "(.*)"/) ?? [];
    const contents = gunzipSync(Buffer.from(packed, "base64"));
    assert(contents.includes("slide Fast"));
    for (const secret of ["Psst", WORK, "NOT_HALVED"]) assert(!contents.includes(secret), secret);
    return visit(browser, { file }, async (page) => {
        await tells(page, "Depth: 180");
        await press(page, "PageDown");
        await page.waitForURL(/#stop=2&/);
        await page.reload();
        await tells(page, "Depth: 240");
        await go(page, "stop=3");
        await tells(page, "midpoint()");
        await page.goBack();
        await tells(page, "Depth: 240");
    });
});
