// Keys, the pointer and gamepads, handed to events.c.
import { c, withText } from "../../platform/wasi/wasm.js";
import { canvas, fitCanvas } from "./window.js";

const NOTCH = 60; // CSS pixels of a wheel's or a touchpad's travel
const DOUBLE_TAP_MS = 500;
/** Of the standard gamepad, by number. */
const PAD_BUTTONS = {
    0: "Space",
    12: "ArrowUp",
    13: "ArrowDown",
    14: "ArrowLeft",
    15: "ArrowRight",
};

/**
 * Returns whether it is a key that the program knows.
 * @param {{key: string, code: string, repeat?: boolean, shiftKey?: boolean}} key
 * @param {boolean} down
 */
function sendKey({ key, code, repeat = false, shiftKey = false }, down) {
    return withText(key, (name) =>
        withText(code, (at) => c.web_key(name, at, down, repeat, shiftKey)),
    );
}

/**
 * @param {string} name
 * @param {boolean} down
 */
export function sendPadButton(name, down) {
    withText(name, (text) => c.web_pad_button(text, down));
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
    // Enter on a link of the menu is for the lit card, which an arrow may have just moved on from.
    const controls = "a:not([data-kind]), button, summary";
    const onControl = event.target instanceof Element && event.target.matches(controls);
    const presses = event.key === "Enter" || event.key === " ";
    if (getComputedStyle(canvas).visibility === "hidden") return true;
    return event.ctrlKey || event.metaKey || event.altKey || (onControl && presses);
}

/**
 * @param {PointerEvent} event
 * @returns {[number, number]}
 */
function pixelOf(event) {
    const box = canvas.getBoundingClientRect();
    const density = canvas.width / box.width;
    return [(event.clientX - box.left) * density, (event.clientY - box.top) * density];
}

let hasGamepad = false;

/** @param {() => void} wake is called after each event */
export function listen(wake) {
    /** @type {<K extends keyof WindowEventMap>(on: EventTarget, name: K, take: (event: WindowEventMap[K]) => void) => void} */
    const on = (target, name, take) => {
        target.addEventListener(name, /** @type {EventListener} */ (take), { passive: false });
        target.addEventListener(name, wake, { passive: true });
    };

    on(window, "keydown", (event) => {
        if (!isForBrowser(event) && sendKey(event, true)) event.preventDefault();
    });
    on(window, "keyup", (event) => sendKey(event, false));
    on(window, "blur", () => c.web_focus_lost());
    on(window, "focus", () => {});
    on(window, "gamepadconnected", () => {
        hasGamepad = true;
    });
    on(window, "resize", fitCanvas); // the observer does not see a change of density alone
    new ResizeObserver(() => {
        fitCanvas();
        wake();
    }).observe(canvas);

    /** @type {number | undefined} the finger or mouse that is down; any other is ignored */
    let holder;
    let lastPress = { time: -Infinity, mode: "" };
    on(canvas, "pointerdown", (event) => {
        if (event.button !== 0 || holder !== undefined) return;
        // The second half of a double tap on a card is not meant for the lesson that it opens.
        const press = { time: event.timeStamp, mode: document.documentElement.dataset.mode ?? "" };
        if (press.mode !== lastPress.mode && press.time - lastPress.time < DOUBLE_TAP_MS) return;
        lastPress = press;
        holder = event.pointerId;
        canvas.setPointerCapture(holder);
        c.web_button(...pixelOf(event), true, event.pointerType === "touch");
    });
    // Only the first button down and the last one up have pointer events of their own.
    on(canvas, "mousedown", ({ button }) => button === 2 && sendPadButton("RightButton", true));
    on(window, "mouseup", ({ button }) => button === 2 && sendPadButton("RightButton", false));
    on(canvas, "pointermove", (event) => {
        if (event.button === 0 && event.pointerType === "mouse")
            c.web_button(...pixelOf(event), (event.buttons & 1) === 1, false);
        if (event.pointerId === (holder ?? event.pointerId)) c.web_pointer(...pixelOf(event));
    });
    on(canvas, "pointerup", (event) => {
        if (event.pointerId !== holder) return;
        holder = undefined;
        c.web_button(...pixelOf(event), false, event.pointerType === "touch");
    });
    on(canvas, "pointercancel", () => {
        holder = undefined;
        c.web_focus_lost();
    });
    on(canvas, "contextmenu", (event) => {
        // A finger may be only holding still, and in a packed game the right button is the game's.
        if (holder !== undefined || document.documentElement.dataset.alone === "true")
            event.preventDefault();
    });

    let travel = 0;
    on(canvas, "wheel", (event) => {
        if (event.ctrlKey) return;
        event.preventDefault();
        travel -= event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : NOTCH * event.deltaY;
        if (Math.abs(travel) < NOTCH) return;
        c.web_wheel(Math.sign(travel));
        travel = 0;
    });
}

/** @type {Record<string, boolean>} */
const held = {};
let stick = [0, 0];

/** Call before each frame: a gamepad's buttons send no events of their own. */
export function pollGamepad() {
    if (!hasGamepad) return;
    const pad = navigator.getGamepads().find((each) => each?.mapping === "standard");
    for (const [number, name] of Object.entries(PAD_BUTTONS)) {
        const down = pad?.buttons[Number(number)]?.pressed ?? false;
        if (down !== (held[name] ?? false)) sendPadButton(name, down);
        held[name] = down;
    }
    const [x = 0, y = 0] = pad?.axes ?? [];
    if (x !== stick[0] || y !== stick[1]) c.web_pad_stick(x, y);
    stick = [x, y];
}
