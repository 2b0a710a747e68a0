// The calls between a figure's script and figure.c.
import { c, textAt } from "../../../platform/wasi/wasm.js";

/**
 * What figure.c defines. The first number of each is the figure.
 * @typedef {object} Exports
 * @property {(address: number) => number} figure_open
 * @property {(figure: number) => void} figure_close
 * @property {(figure: number, width: number, mostHeight: number, density: number) => number} figure_fit
 * @property {(figure: number) => void} figure_show
 * @property {(figure: number) => number} figure_step
 * @property {(figure: number) => number} figure_dt
 * @property {(figure: number, paused: boolean) => void} figure_pause
 * @property {(figure: number, direction: number) => void} figure_take_step
 * @property {(figure: number, seconds: number) => void} figure_pass_time
 * @property {(figure: number, key: number, value: number) => void} figure_set
 * @property {(figure: number, x: number, y: number) => number} figure_offer
 * @property {(figure: number) => void} figure_take_over
 * @property {(figure: number, x: number, y: number, change: number) => void} figure_point
 * @property {(figure: number, key: number, down: boolean) => number} figure_key
 * @property {(figure: number, key: number, value: number) => number} figure_name
 * @property {(figure: number, probes: number) => void} figure_describe
 * @property {(figure: number) => number} figure_address
 */

export const program = () => /** @type {typeof c & Exports} */ (c);

/** @type {HTMLCanvasElement | undefined} */
let target;
/** @type {{kind: string, words: string}[]} */
let told = [];

/**
 * Calls C, which may draw on the canvas, and returns what it has told.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} call
 */
export function onCanvas(canvas, call) {
    target = canvas;
    told = [];
    call();
    return told;
}

export const figureCalls = {
    /** @type {(kind: number, words: number) => void} */
    tell(kind, words) {
        told.push({ kind: textAt(kind), words: textAt(words) });
    },

    /** @type {(rgba: number, width: number, top: number, height: number) => void} */
    present(rgba, width, top, height) {
        const bytes = new Uint8ClampedArray(c.memory.buffer, rgba, 4 * width * height);
        target
            ?.getContext("2d", { alpha: false })
            ?.putImageData(new ImageData(bytes, width), 0, top);
    },
};
