// The canvas, and the browser around it.
import { c, textAt } from "../../platform/wasi/wasm.js";

const MOST_PIXELS = 3840 * 2160; // beyond that, the browser enlarges them

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const coarsePointer = matchMedia("(pointer: coarse)");
let density = 1;
/** @type {ImageData | undefined} a view of the program's pixels */
let image;

/** Gives the canvas a pixel for each of the screen's. */
export function fitCanvas() {
    const box = canvas.getBoundingClientRect();
    density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
    const width = Math.round(box.width * density);
    const height = Math.round(box.height * density);
    if (width === canvas.width && height === canvas.height) return;
    image = undefined;
    canvas.width = width;
    canvas.height = height;
    c.web_exposed();
}

/** For window.c. */
export const windowCalls = {
    width: () => canvas.width,
    height: () => canvas.height,
    density: () => density,
    hasTouch: () => coarsePointer.matches,
    isVisible: () => !document.hidden,
    isFramed: () => window.top !== window,
    hasAttention: () => document.hasFocus() || canvas.matches(":hover"),
    seconds: () => performance.now() / 1000,
    prefersJapanese: () => navigator.language.startsWith("ja"),

    /** @type {(rgba: number, x: number, y: number, width: number, height: number) => void} */
    present(rgba, x, y, width, height) {
        // Memory that has grown leaves the old view empty.
        if (image?.data.byteOffset !== rgba || image.data.length === 0) {
            const size = 4 * canvas.width * canvas.height;
            image = new ImageData(new Uint8ClampedArray(c.memory.buffer, rgba, size), canvas.width);
        }
        context.putImageData(image, 0, 0, x, y, width, height);
    },

    /** @type {(title: number) => void} */
    setTitle(title) {
        document.title = textAt(title);
    },

    /** @type {(fullscreen: number) => void} */
    setFullscreen(fullscreen) {
        // A browser may refuse, as it does until the person has touched the page.
        const refused = () => document.dispatchEvent(new Event("fullscreenchange"));
        if (fullscreen && !document.fullscreenEnabled) queueMicrotask(refused);
        else if (fullscreen) document.documentElement.requestFullscreen().catch(refused);
        else if (document.fullscreenElement) document.exitFullscreen();
    },
};
