// Unpacks the page's files, starts the program, and gives it frames and addresses.
import { listen, pollGamepad } from "../../../host/web/events.js";
import { addFont, fontCalls } from "../../../host/web/font.js";
import { allowSound, decodeAhead, mediaCalls, restSpeaker } from "../../../host/web/media.js";
import { fitCanvas, windowCalls } from "../../../host/web/window.js";
import { addFile, fileCalls, recallUserFiles } from "../../../platform/wasi/files.js";
import { systemCalls, wasiCalls } from "../../../platform/wasi/system.js";
import { c, fromBase64, startProgram, textAt, withText } from "../../../platform/wasi/wasm.js";
import { closeBook, isBook, listenToBookLink, openBook } from "../book/book.js";
import { figureCalls } from "../book/figure_calls.js";
import { listenToBar } from "./bar.js";
import { byId, listenToOutline, outlineCalls } from "./outline.js";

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
        if (`#${destination}` !== (location.hash || "#"))
            history.pushState(true, "", `#${destination}`);
        follow();
    }
    pollGamepad();
    const rest = c.page_frame(Math.max(0, now - lastFrame) / 1000);
    lastFrame = now;
    if (rest === 0) wake();
    else if (rest < Infinity) timer = window.setTimeout(wake, 1000 * rest);
    else timer = window.setTimeout(restSpeaker, QUIET_MS);
}

function follow() {
    destination = undefined;
    history.replaceState(true, ""); // marks it as seen, for a reload
    const address = location.hash.slice(1);
    if (isBook(address)) {
        c.page_leave();
        openBook(address, (place) => history.replaceState(true, "", `#${place}`));
        return;
    }
    closeBook();
    withText(address, c.page_go);
    fitCanvas();
    wake();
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
    },
};

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function install(path, bytes) {
    if (path.endsWith(".wasm")) return startProgram(bytes, imports);
    addFile(path, bytes);
    return path.endsWith(".ttf") ? addFont(path.replace(/.*\//, ""), bytes) : decodeAhead(bytes);
}

/** The files are packed end to end, in the order in which their sizes are listed. */
async function unpack() {
    /** @type {{sizes: Record<string, number>, packed: string}} */
    const { sizes, packed } = JSON.parse(byId("files").textContent ?? "");
    const stream = new Response(fromBase64(packed)).body?.pipeThrough(
        new DecompressionStream("gzip"),
    );
    const all = await new Response(stream).arrayBuffer();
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
    byId("message").textContent =
        `The program has crashed. Reload the page to start again.\n` +
        `プログラムが異常終了しました。ページを再読み込みしてください。\n\n${error.message}`;
    document.documentElement.dataset.mode = "message";
});

recallUserFiles();
await unpack();

listen(wake);
listenToBar(wake);
listenToBookLink(/** @type {HTMLAnchorElement} */ (byId("to-book")));
listenToOutline(wake);
addEventListener("hashchange", follow);
addEventListener("pagehide", () => c.page_leave());
addEventListener("pageshow", ({ persisted }) => persisted && follow());
for (const name of ["pointerup", "keydown"]) addEventListener(name, allowSound);
document.addEventListener("visibilitychange", () => (document.hidden ? restSpeaker() : wake()));
document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) c.page_left_fullscreen();
    wake();
});

// Back returns to the menu, even for someone who has come by a link to a lesson.
const firstAddress = location.hash;
if (!history.state && /^#[^&=]+(&|$)|^#lecture=/.test(firstAddress)) {
    history.replaceState(true, "", "#");
    history.pushState(true, "", firstAddress);
}
follow();
