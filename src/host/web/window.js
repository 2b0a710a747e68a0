// The canvas, and the browser around it.
import { c, textAt } from "../../platform/wasi/wasm.js";

const MOST_PIXELS = 3840 * 2160; // beyond that, the browser enlarges them

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
let density = 1;

/** Gives the canvas a pixel for each of the screen's. Returns whether that has cleared it. */
export function fitCanvas() {
    const box = canvas.getBoundingClientRect();
    density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
    const width = Math.round(box.width * density);
    const height = Math.round(box.height * density);
    if (width === canvas.width && height === canvas.height) return false;
    canvas.width = width;
    canvas.height = height;
    return true;
}

/** For window.c. */
export const windowCalls = {
    width: () => canvas.width,
    height: () => canvas.height,
    density: () => density,
    isVisible: () => !document.hidden,
    hasAttention: () => document.hasFocus() || canvas.matches(":hover"),
    seconds: () => performance.now() / 1000,
    prefersJapanese: () => navigator.language.startsWith("ja"),

    /** @type {(rgba: number, x: number, y: number, width: number, height: number) => void} */
    present(rgba, x, y, width, height) {
        const bytes = new Uint8ClampedArray(c.memory.buffer, rgba, 4 * width * height);
        context.putImageData(new ImageData(bytes, width, height), x, y);
    },

    /** @type {(title: number) => void} */
    setTitle(title) {
        document.title = textAt(title);
    },

    /** @type {(fullscreen: number) => void} */
    setFullscreen(fullscreen) {
        // A browser may refuse, as it does until the person has touched the page.
        const refused = () => document.dispatchEvent(new Event("fullscreenchange"));
        if (fullscreen) document.documentElement.requestFullscreen?.().catch(refused);
        else if (document.fullscreenElement) document.exitFullscreen();
    },
};
