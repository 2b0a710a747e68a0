// Unpacks the page's files, starts the program, and gives it frames and addresses.
import { listen, pollGamepad } from "../../../host/web/events.js";
import { addFont, fontCalls } from "../../../host/web/font.js";
import { allowSound, decodeAhead, mediaCalls, restSpeaker } from "../../../host/web/media.js";
import { fitCanvas, windowCalls } from "../../../host/web/window.js";
import { addFile, fileCalls } from "../../../platform/wasi/files.js";
import { systemCalls, wasiCalls } from "../../../platform/wasi/system.js";
import { c, startProgram, textAt, unzipped, withText } from "../../../platform/wasi/wasm.js";
import { closeBook, isBook, listenToBookLink, openBook } from "../book/book.js";
import { figureCalls } from "../book/figure_calls.js";
import { listenToBar } from "./bar.js";
import { findObstacle, giveUp, listenToObstacles, tellOfFailedStart } from "./obstacles.js";
import { byId, listenToOutline, outlineCalls } from "./outline.js";
import { unpackFiles } from "./own_files.js";
import * as place from "./place.js";
import { inLanguage, listenToToast, warn } from "./toast.js";

const QUIET_MS = 3000; // of rest, by when any sound has ended

let requested = 0;
let timer = 0;
let lastFrame = performance.now();
/** @type {string | undefined} where the program has asked to go */
let destination;
let broken = false;

/** Asks for a frame. A browser gives none to a hidden tab. */
function wake() {
    if (!broken && !requested) requested = requestAnimationFrame(frame);
}

/** @param {number} now in ms */
function frame(now) {
    requested = 0;
    clearTimeout(timer);
    if (destination !== undefined) {
        place.rememberScene();
        place.addEntry(destination);
        show(destination);
    }
    pollGamepad();
    const rest = c.page_frame(Math.max(0, now - lastFrame) / 1000);
    lastFrame = now;
    place.updateBarSoon();
    if (rest === 0) wake();
    else if (rest < Infinity) timer = window.setTimeout(wake, 1000 * rest);
    else timer = window.setTimeout(restSpeaker, QUIET_MS);
}

/**
 * Returns false if the address gives only a message.
 * @param {string} address with no files in it
 */
function show(address) {
    destination = undefined;
    if (isBook(address)) {
        c.page_leave();
        place.arrive();
        openBook(address, place.setBar);
        return true;
    }
    closeBook();
    const hasScene = Boolean(withText(address, c.page_go));
    place.arrive();
    fitCanvas();
    wake();
    return hasScene;
}

/** Shows the present entry of the history. */
async function follow() {
    if (broken) return location.reload();
    place.rememberScene();
    const { address, missing } = await unpackFiles(place.addressOfEntry());
    const hasScene = show(address);
    if (missing.length === 0) return;
    const names = missing.map((name) => `'${name}'`);
    /** @type {import("./toast.js").Words} */
    const request = [
        `This link needs ${names.join(" and ")}, which did not fit in it. Get that from whoever sent the link, and choose it with Open.`,
        `このリンクには ${names.join("、")} が必要です (大きすぎてリンクに入りませんでした)。リンクを送った人からファイルを受け取り、「開く」で選んでください。`,
    ];
    if (!hasScene) byId("message").textContent = inLanguage(request);
    else warn(request);
}

const imports = {
    wasi_snapshot_preview1: wasiCalls,
    system: systemCalls,
    files: fileCalls,
    window: windowCalls,
    font: fontCalls,
    media: mediaCalls,
    outline: outlineCalls,
    figure: figureCalls,
    page: {
        /** @type {(address: number) => void} */
        go(address) {
            destination = textAt(address);
            wake();
        },
        /** @type {(en: number, ja: number) => void} */
        warn: (en, ja) => warn([textAt(en), textAt(ja)]),
        link: place.takeLink,
    },
};

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function install(path, bytes) {
    if (path.endsWith(".wasm")) return startProgram(bytes, imports);
    addFile(path, bytes);
    if (path.endsWith(".ttf")) return addFont(path.replace(/.*\//, ""), bytes);
    return decodeAhead(bytes, path.startsWith("/share/") ? "" : path);
}

/** The files are packed end to end, in the order in which their sizes are listed. */
async function unpack() {
    /** @type {{sizes: Record<string, number>, packed: string}} */
    const { sizes, packed } = JSON.parse(byId("files").textContent ?? "");
    const all = await unzipped(packed).arrayBuffer();
    let start = 0;
    const installing = [];
    for (const [path, size] of Object.entries(sizes)) {
        installing.push(install(path, new Uint8Array(all, start, size)));
        start += size;
    }
    await Promise.all(installing);
}

/** A student's game can crash, and nothing of the program can be trusted after that. */
addEventListener("error", ({ error }) => {
    if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) return;
    broken = true;
    mediaCalls.stopSound();
    place.forgetScene();
    giveUp(
        [
            "The program has crashed. Reload the page to start again.",
            "プログラムが異常終了しました。ページを再読み込みしてください。",
        ],
        error.message,
    );
});

function start() {
    listenToToast();
    listenToObstacles();
    listen(wake);
    listenToBar(wake, follow);
    listenToBookLink(/** @type {HTMLAnchorElement} */ (byId("to-book")));
    listenToOutline(wake);
    addEventListener("hashchange", follow);
    addEventListener("pagehide", () => {
        place.rememberScene();
        c.page_leave();
    });
    addEventListener("pageshow", ({ persisted }) => persisted && follow());
    for (const name of ["pointerup", "keydown"]) addEventListener(name, allowSound);
    addEventListener("keydown", (event) => {
        if (event.key === "F5" && !event.ctrlKey && c.page_present()) event.preventDefault();
    });
    document.addEventListener("visibilitychange", () => {
        if (!document.hidden) return wake();
        restSpeaker();
        place.rememberScene();
    });
    document.addEventListener("fullscreenchange", () => {
        if (!document.fullscreenElement) c.page_left_fullscreen();
        wake();
    });
    place.putMenuBehind();
    follow();
}

byId("too-old").remove();
const obstacle = findObstacle();
if (obstacle) giveUp(obstacle);
else unpack().then(start, tellOfFailedStart);
