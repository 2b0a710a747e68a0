// A short visit in Firefox and in WebKit. The other tests are in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { kado } from "./browser.js";
import { drive, firefox, until, WEBKIT } from "./webdriver.js";

/** Runs in the page, and gives the CSV that it would download. */
function takeCsv() {
    return new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = () => {};
        URL.createObjectURL = (file) => {
            resolve(file instanceof Blob && file.text());
            return "";
        };
        document.querySelector("#save [value=csv]")?.dispatchEvent(new Event("click"));
    });
}

/** Runs in the page: the share of the title's row that is as dark as letters are. */
function inkOfTitle() {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width / 2, 40).data ?? [];
    return (4 * pixels.filter((level, i) => i % 4 === 0 && level < 80).length) / pixels.length;
}

for (const [name, driver] of Object.entries({ Firefox: firefox(), WebKit: WEBKIT }))
    test(`${name} draws letters, takes keys, keeps its place, and has the desktop's numbers`, () =>
        drive(driver, async (page) => {
            await page.open("stack&seed=7&steps=60&paused&lang=en");
            await page.tells("Paused at step 60");
            const ink = await page.run(inkOfTitle);
            assert(ink > 0.02 && ink < 0.3, `${ink}`);
            await page.press(".");
            await until("the address", () => page.run(() => location.hash.includes("steps=61")));
            await page.reload();
            await page.tells("Paused at step 61");
            assert.equal(
                await page.run(takeCsv),
                kado("stack", "--seed=7", "--steps=61", "--headless", "--csv", "-"),
            );
        }));

test("Firefox's resistFingerprinting is named as the cause", () =>
    drive(firefox({ "privacy.resistFingerprinting": true }), async (page) => {
        await page.open("gravity");
        await page.tells("protection against fingerprinting");
    }));
