// The page's own messages, over whatever is shown.
import { byId } from "./outline.js";

/** @typedef {[en: string, ja: string]} Words */

const SHORTEST_MS = 4000;
const MS_A_LETTER = 80;
let timer = 0;
let stays = false;

/** @param {Words} words */
export const inLanguage = ([en, ja]) => (document.documentElement.lang === "ja" ? ja : en);

export function clearToast() {
    clearTimeout(timer);
    stays = false;
    byId("toast").replaceChildren();
}

/**
 * Shows it until the next key or touch.
 * @param {Words} words
 */
export function warn(words) {
    clearToast();
    stays = true;
    byId("toast").textContent = inLanguage(words);
}

/**
 * Shows it for long enough to be read.
 * @param {Words} words
 */
export function toast(words) {
    warn(words);
    stays = false;
    timer = window.setTimeout(clearToast, Math.max(SHORTEST_MS, MS_A_LETTER * words[0].length));
}

export function listenToToast() {
    const FIRST = { capture: true };
    /** @param {Event} event */
    const isElsewhere = ({ target }) => !(target instanceof Node && byId("toast").contains(target));
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
        if (!stays || (event.key !== "Escape" && !isElsewhere(event))) return;
        if (event.key === "Escape") event.stopPropagation(); // or it would leave the lesson too
        clearToast();
    };
    addEventListener("keydown", onKey, FIRST);
    addEventListener("pointerdown", (event) => stays && isElsewhere(event) && clearToast(), FIRST);
}
