// A live figure's run: where it starts, how far it plays, and what the reader does to it.
import { textAt, withText } from "../../../platform/wasi/wasm.js";
import { onCanvas, program } from "./figure_calls.js";

/**
 * A figure's command line, as scripts/book/chapter.py reads it.
 * @typedef {object} Plan
 * @property {string} address
 * @property {number} steps
 * @property {number} start
 * @property {boolean} paused
 * @property {boolean} endless
 * @property {boolean} explain
 * @property {string} control
 * @property {string[]} values
 * @property {string[]} read
 */

const SHORTEST_PLAY = 1.5; // s; a stretch that is shorter plays in slow motion
const LONGEST_FRAME = 0.1; // s
const SEEKING_MS = 12; // of each frame, on the way to a step
const TALLEST = 620; // CSS pixels
const SHARE_OF_SCREEN = 0.66; // so that the controls are in view too
export const OFFER = { nothing: 0, play: 1, drag: 2 };

export class Figure {
    /** C's figure. */
    #run = 0;
    /** The step to get to unseen, and the one to play to from there. */
    #seekTo = 0;
    #playTo = 0;
    #rate = 1;
    /** The step of the command line's own run, in seconds, which its step numbers count. */
    #ownDt = 0;
    /** @type {string | undefined} the control's, once it has been moved */
    #value;
    #look;
    playing = false;
    /** The reader's hand has changed the run. */
    taken = false;

    /**
     * @param {Plan} plan
     * @param {HTMLCanvasElement} canvas
     * @param {string} look the options for the language and the theme
     */
    constructor(plan, canvas, look) {
        this.plan = plan;
        this.canvas = canvas;
        this.#look = look;
        this.restart(matchMedia("(prefers-reduced-motion)").matches);
    }

    /** @param {boolean} [still] to go straight to the moment that the text is about */
    restart(still = false, look = this.#look) {
        const { address, control, steps, start, paused, endless } = this.plan;
        const c = program();
        const key = control === "dt" ? "dt" : `set=${control}`;
        const setting = this.#value === undefined ? "" : `&${key}=${this.#value}`;
        this.close();
        this.#run = withText(`${address}${setting}&${look}`, c.figure_open);
        if (!this.#run) throw new Error(`the figure ${address} does not open`);
        this.#ownDt ||= c.figure_dt(this.#run);
        const scale = this.#ownDt / c.figure_dt(this.#run);
        const moment = Math.round(steps * scale);
        this.playing = !paused && !still && (endless || steps > start);
        this.#seekTo = this.playing ? Math.round(start * scale) : moment;
        this.#playTo = endless ? Infinity : moment;
        this.#rate = endless ? 1 : Math.min(1, ((steps - start) * this.#ownDt) / SHORTEST_PLAY);
        this.taken = false;
        this.fit();
        this.canvas.dispatchEvent(new Event("restart"));
    }

    close() {
        if (this.#run) program().figure_close(this.#run);
        this.#run = 0;
    }

    /** Gives the canvas the height that the lesson needs, and a pixel for each of the screen's. */
    fit(width = this.canvas.closest("article")?.clientWidth ?? 0) {
        const density = Math.min(2, devicePixelRatio);
        const most = Math.max(220, Math.min(TALLEST, SHARE_OF_SCREEN * innerHeight));
        const across = Math.round(Math.max(200, this.canvas.clientWidth || width) * density);
        const down = program().figure_fit(this.#run, across, Math.round(most * density), density);
        if (this.canvas.width !== across || this.canvas.height !== down)
            Object.assign(this.canvas, { width: across, height: down });
    }

    get step() {
        return program().figure_step(this.#run);
    }

    /** Returns whether it has arrived. */
    seek(milliseconds = Infinity) {
        const end = performance.now() + milliseconds;
        while (this.step < this.#seekTo) {
            if (performance.now() > end) return false;
            program().figure_take_step(this.#run, 1);
        }
        this.#seekTo = 0;
        return true;
    }

    /**
     * Returns whether it needs another frame.
     * @param {number} elapsed in seconds
     */
    advance(elapsed) {
        const c = program();
        if (!this.seek(SEEKING_MS)) return true;
        if (this.playing) {
            const left = (this.#playTo - this.step) * c.figure_dt(this.#run);
            c.figure_pause(this.#run, false);
            c.figure_pass_time(
                this.#run,
                Math.min(this.#rate * Math.min(elapsed, LONGEST_FRAME), left),
            );
            this.playing = this.step < this.#playTo;
        }
        c.figure_pause(this.#run, !this.playing);
        this.show();
        return this.playing;
    }

    show() {
        onCanvas(this.canvas, () => program().figure_show(this.#run));
    }

    /** From the moment at which it has waited, it goes on without end. */
    togglePlay() {
        this.playing = !this.playing;
        if (this.step < this.#playTo && !this.taken) return;
        this.#playTo = Infinity;
        this.#rate = 1;
    }

    /** @param {number} direction */
    takeStep(direction) {
        this.seek();
        this.playing = false;
        program().figure_take_step(this.#run, direction);
    }

    /**
     * What the reader has arranged by hand stays. Otherwise the same stretch is played again.
     * @param {string} value
     */
    set(value) {
        this.#value = value;
        if (!this.taken) return this.restart();
        withText(this.plan.control, (key) =>
            withText(value, (text) => program().figure_set(this.#run, key, text)),
        );
    }

    /** @type {(x: number, y: number) => number} one of OFFER, for a press at this pixel */
    offer(x, y) {
        let offer = OFFER.nothing;
        onCanvas(this.canvas, () => {
            offer = program().figure_offer(this.#run, x, y);
        });
        return offer;
    }

    /** A lesson hears of the pointer and the keys only while it plays. */
    takeOver() {
        this.seek();
        this.taken = true;
        program().figure_take_over(this.#run);
        if (!this.playing) this.togglePlay();
        this.#playTo = Infinity;
        this.#rate = 1;
        program().figure_pause(this.#run, false);
    }

    /** @type {(x: number, y: number, change: number) => void} */
    point(x, y, change) {
        onCanvas(this.canvas, () => program().figure_point(this.#run, x, y, change));
    }

    /** @type {(key: number, down: boolean) => boolean} whether the lesson uses it */
    key(key, down) {
        return Boolean(program().figure_key(this.#run, key, down));
    }

    /**
     * What the control and one of its values are called, and whether the run has that value.
     * @param {string} value
     */
    name(value) {
        let isOwn = false;
        const [control, named] = onCanvas(this.canvas, () => {
            isOwn = withText(this.plan.control, (key) =>
                withText(value, (text) => Boolean(program().figure_name(this.#run, key, text))),
            );
        });
        const isChoice = control?.kind === "choice";
        return { value, isOwn, isChoice, control: control?.words ?? "", label: named?.words ?? "" };
    }

    describe() {
        return onCanvas(this.canvas, () =>
            withText(this.plan.read.join(), (keys) => program().figure_describe(this.#run, keys)),
        );
    }

    get address() {
        return textAt(program().figure_address(this.#run));
    }
}
