// The book in the page: every chapter, a live figure, a prediction, the reader's place, and paper.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { DEVICES, go, kado, launch, PAGE, pausedAt, photograph, ROOT, visit } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await launch();
after(() => browser.close());

const markdown = (/** @type {string} */ name) =>
    readFileSync(join(ROOT, "assets/book", name), "utf8");
const CHAPTERS = [...markdown("README.md").matchAll(/\(en\/(.*)\.md\)/g)].map(
    ([, name]) => `${name}`,
);
const SMALL_PHONE = {
    ...DEVICES.upright,
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 1,
};

/** @type {(page: Page, name: string, more?: string) => Promise<void>} with its predictions answered */
async function read(page, name, more = "lang=en") {
    await go(page, `book=${name}&${more}`);
    await page.waitForSelector(`article[data-chapter="${name}"]`);
    await page.$$eval(".prediction li:first-child button", (choices) => {
        for (const choice of choices) /** @type {HTMLElement} */ (choice).click();
    });
}

/** @type {(page: Page, wanted: (plan: import("../../src/launcher/web/book/figure.js").Plan) => unknown) => Promise<{figure: import("playwright-core").Locator, plan: import("../../src/launcher/web/book/figure.js").Plan}>} */
async function findFigure(page, wanted) {
    const figures = page.locator("figure[data-plan]");
    const texts = await figures.evaluateAll((all) => all.map((each) => `${each.dataset.plan}`));
    const plans = texts.map((text) => JSON.parse(text));
    const index = plans.findIndex(wanted);
    assert(index >= 0, "the chapter has no such figure");
    return { figure: figures.nth(index), plan: plans[index] };
}

/** @type {(figure: import("playwright-core").Locator, step: number) => Promise<void>} */
async function waitsAt(figure, step) {
    await figure.locator("canvas").evaluate((canvas) => canvas.scrollIntoView({ block: "center" }));
    await figure.getByText(`step ${step}`, { exact: true }).waitFor();
    await figure.getByRole("button", { name: "Play" }).waitFor();
}

test("the page with the book in it is under 3 MB", () => {
    assert(statSync(PAGE).size < 3_000_000);
});

for (const language of ["en", "ja"])
    test(`every chapter fits a small phone and has its figures, in ${language}`, () =>
        visit(browser, { address: "book", device: SMALL_PHONE }, async (page) => {
            const faults = [];
            for (const name of CHAPTERS) {
                await read(page, name, `lang=${language}`);
                const source = markdown(`${language}/${name}.md`);
                const seen = await page.evaluate(() => ({
                    figures: document.querySelectorAll("figure > :is(canvas, svg)").length,
                    width: document.documentElement.scrollWidth,
                    unset: [...document.querySelectorAll("figure .control")].filter((control) => {
                        const { value = "" } = control.querySelector("output") ?? {};
                        return !value && !control.querySelector(":checked");
                    }).length,
                }));
                const wanted = { figures: source.split("![").length - 1, width: 360, unset: 0 };
                if (JSON.stringify(seen) !== JSON.stringify(wanted)) faults.push({ name, seen });
            }
            assert.deepEqual(faults, []);
        }));

test("a prediction hides what follows, each choice has its own reply, and it stays answered", () =>
    visit(browser, { address: "book=gravity" }, async (page) => {
        const prediction = page.locator(".prediction").first();
        const following = page.locator(".prediction + *").first();
        await prediction.waitFor();
        assert(await following.isHidden());
        const replies = [];
        for (const choice of await prediction.getByRole("button").all()) {
            await choice.click();
            replies.push(await prediction.locator(".answer").innerText());
        }
        assert(replies.length > 1 && new Set(replies).size === replies.length);
        await page.reload();
        await following.waitFor();
        assert.equal(await prediction.locator(".answer").innerText(), replies.at(-1));
    }));

test("a figure runs only in view, gives the desktop's numbers, and opens as the whole lesson", () =>
    visit(browser, { address: "book" }, async (page) => {
        await read(page, "gravity");
        const { figure, plan } = await findFigure(
            page,
            (each) =>
                !each.paused && !each.endless && each.steps > 30 && !/compare/.test(each.address),
        );
        await page.locator("article > footer").scrollIntoViewIfNeeded();
        await page.waitForTimeout(100);
        const unseen = await figure.locator(".step").textContent();
        await page.waitForTimeout(400);
        assert.equal(await figure.locator(".step").textContent(), unseen);

        await waitsAt(figure, plan.steps);
        await photograph(page, "book-figure");
        await figure.getByRole("button", { name: "One step back" }).click();
        await waitsAt(figure, plan.steps - 1);
        await figure.getByRole("link").click();
        await pausedAt(page, plan.steps - 1);
        const options = plan.address
            .split("&")
            .slice(1)
            .map((word) => `--${word}`);
        const printed = kado("gravity", ...options, "--headless", `--steps=${plan.steps - 1}`);
        const y = Number(/ y=(\S+)/.exec(printed)?.[1]);
        const shown = Number(
            /y: (\S+)/.exec(
                `${await page.locator("#results p", { hasText: /^y: / }).textContent()}`,
            )?.[1],
        );
        assert(Math.abs(shown - y) <= 0.005, `${shown} is not ${y}`);

        await page.goBack();
        await figure.waitFor();
        const top = (await figure.boundingBox())?.y ?? Infinity;
        assert(
            Math.abs(top) < DEVICES.desktop.viewport.height,
            "Back did not return to the figure",
        );
    }));

test("a control for the time step plays the same stretch of time again", () =>
    visit(
        browser,
        { address: "book", device: { ...DEVICES.desktop, reducedMotion: "reduce" } },
        async (page) => {
            await read(page, "gravity");
            const { figure, plan } = await findFigure(
                page,
                (each) => each.control === "dt" && !each.endless,
            );
            const seconds = (/** @type {string} */ dt) =>
                dt
                    .split("/")
                    .map(Number)
                    .reduce((over, under) => over / under);
            const slider = figure.getByRole("slider");
            const own = Number(await slider.inputValue());
            const other = own === 0 ? 1 : 0;
            await waitsAt(figure, plan.steps);
            await slider.fill(`${other}`);
            const scale = seconds(plan.values[own] ?? "") / seconds(plan.values[other] ?? "");
            await waitsAt(figure, Math.round(plan.steps * scale));
        },
    ));

test("the place outlasts a reload and a change of language, and the contents lead back to it", () =>
    visit(browser, { address: "book", device: SMALL_PHONE }, async (page) => {
        await read(page, "vectors");
        const heading = page.locator("article > h2").nth(3);
        const isAtTop = async () => {
            const y = (await heading.boundingBox())?.y ?? Infinity;
            assert(Math.abs(y - 60) < 25, `the heading is at ${y}`);
        };
        await heading.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 60));
        await page.waitForURL(/at=4/);
        await page.reload();
        await heading.waitFor();
        await isAtTop();
        await page.getByRole("button", { name: "日本語" }).tap();
        await page.getByRole("button", { name: "English" }).waitFor();
        await isAtTop();
        await page.getByRole("link", { name: "目次" }).tap();
        await page.getByRole("link", { name: /続きを読む/ }).tap();
        await page.waitForSelector("article[data-chapter=vectors]");
        await isAtTop();
    }));

test("a lesson leads to its chapter; the search and the glossary find a term", () =>
    visit(browser, { address: "slope&paused" }, async (page) => {
        await page.getByRole("link", { name: "Book" }).click();
        await page.waitForSelector("article[data-chapter=slope]");
        await go(page, "book=slop");
        await page.getByText('no chapter called "slop"').waitFor();
        await page.getByRole("searchbox").fill("no such words");
        await page.getByText("Nothing in the book matches.").waitFor();
        await page.getByRole("searchbox").fill("ball");
        await page.getByText(/^\d+ sections match\. The first 40 are shown\.$/).waitFor();
        assert.equal(await page.locator(".search li").count(), 40);
        await page.getByRole("searchbox").fill("ＫＡＤＯ_WALK_ON");
        await page.locator(".search a", { hasText: "Reference" }).click();
        await page.getByRole("heading", { name: "A ray through tiles" }).waitFor();
        await go(page, "book=glossary&lang=ja");
        await page.locator("dt", { hasText: "垂直抗力" }).waitFor();
    }));

test("on paper nothing is hidden, and each figure is its still, in the light theme", () =>
    visit(browser, { address: "book=gravity&theme=dark" }, async (page) => {
        await page.waitForSelector(".unreached", { state: "attached" });
        await page.emulateMedia({ media: "print" });
        await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
        assert(await page.locator("details p").last().isVisible());
        const stills = await page.$$eval("figure[data-plan]", (figures) =>
            figures.map((figure) => ({
                step: figure.querySelector(".step")?.textContent,
                wanted: `step ${JSON.parse(`${figure.dataset.plan}`).steps}`,
                red: figure.querySelector("canvas")?.getContext("2d")?.getImageData(1, 1, 1, 1)
                    .data[0],
            })),
        );
        assert(stills.length > 0);
        for (const { step, wanted, red = 0 } of stills) assert(step === wanted && red > 200);
    }));
