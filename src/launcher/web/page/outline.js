// Turns the lines of outline.c into elements. One that is already there is kept, and so is its focus.
import { sendPadButton } from "../../../host/web/events.js";
import { c, textAt } from "../../../platform/wasi/wasm.js";

/** @typedef {{kind: string, index: number, label: string, value: string}} Line */

const NONE = -1;

/**
 * The element for each kind of line, and the id of the one that holds it.
 * @type {Record<string, [tag: keyof HTMLElementTagNameMap, holder: string]>}
 */
const KINDS = {
    title: ["h1", "words"],
    text: ["p", "words"],
    notice: ["p", "notices"],
    result: ["p", "results"],
    message: ["p", "message"],
    link: ["a", "controls"],
    slider: ["input", "controls"],
    button: ["button", "controls"],
    left: ["div", "pad-left"],
    key: ["div", "pad-keys"],
    right: ["div", "pad-right"],
};

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {HTMLElement} element
 * @param {Line} line
 */
function fill(element, { kind, index, label, value }) {
    const { dataset } = element;
    if (dataset.label === label && dataset.value === value && dataset.index === `${index}`) return;
    Object.assign(dataset, { kind, index, label, value });
    if (element instanceof HTMLInputElement) {
        // It rests in the middle, and a move to either side is one notch of the real slider.
        Object.assign(element, { type: "range", min: -1, max: 1, value: 0 });
        element.setAttribute("aria-label", label);
        element.setAttribute("aria-valuetext", value);
        return;
    }
    element.textContent = kind === "button" ? `${label} (${value})` : label;
    if (element instanceof HTMLAnchorElement) element.href = `#${value}`;
    if (kind === "button") element.tabIndex = -1; // each has a key
}

/** @type {Line[]} */
let lines = [];

/** @param {string} id */
function update(id) {
    const holder = byId(id);
    const own = lines.filter((line) => KINDS[line.kind]?.[1] === id);
    for (const [i, line] of own.entries()) {
        const old = holder.children[i];
        const fits = old instanceof HTMLElement && old.dataset.kind === line.kind;
        const element = fits ? old : document.createElement(KINDS[line.kind]?.[0] ?? "p");
        fill(element, line);
        if (!old) holder.append(element);
        else if (!fits) old.replaceWith(element);
    }
    while (holder.children.length > own.length) holder.lastChild?.remove();
}

export const outlineCalls = {
    /** @type {(kind: number, index: number, label: number, value: number) => void} */
    add(kind, index, label, value) {
        lines.push({ kind: textAt(kind), index, label: textAt(label), value: textAt(value) });
    },

    /** @type {(mode: number, language: number, dark: number, alone: number) => void} */
    show(mode, language, dark, alone) {
        const root = document.documentElement;
        if (textAt(mode) !== "lesson") outlineCalls.fill(0);
        const attributes = {
            lang: textAt(language),
            "data-mode": textAt(mode),
            "data-dark": `${Boolean(dark)}`,
            "data-alone": `${Boolean(alone)}`,
        };
        for (const [name, value] of Object.entries(attributes))
            if (root.getAttribute(name) !== value) root.setAttribute(name, value);
        for (const id of new Set(Object.values(KINDS).map(([, holder]) => holder))) update(id);
        lines = [];
    },

    /** @type {(isAllGame: number) => void} */
    fill(isAllGame) {
        document.documentElement.toggleAttribute("data-all-game", Boolean(isAllGame));
    },

    /** @type {(link: number) => void} Once Tab has reached the cards, it follows the lit one. */
    light(link) {
        const lit = byId("controls").children[link];
        // The program is busy now, and hears of every change of focus.
        if (lit instanceof HTMLElement && byId("controls").contains(document.activeElement))
            queueMicrotask(() => lit.focus({ preventScroll: true }));
    },
};

/** @param {() => void} wake is called after each event */
function listenToControls(wake) {
    /** @type {(name: string, take: (element: HTMLElement, index: number) => void) => void} */
    const on = (name, take) =>
        byId("controls").addEventListener(name, ({ target }) => {
            if (target instanceof HTMLElement) take(target, Number(target.dataset.index));
            wake();
        });
    on("click", (element, index) => element.dataset.kind === "button" && c.page_press(index));
    on("focusin", (element, index) =>
        c.page_focus(element.dataset.kind === "button" ? NONE : index),
    );
    // An element loses the focus when it is removed too, and the program is busy then.
    on("focusout", () =>
        setTimeout(() => {
            if (!byId("controls").contains(document.activeElement)) c.page_focus(NONE);
            wake();
        }),
    );
    on("input", (element, index) => {
        if (!(element instanceof HTMLInputElement)) return;
        c.page_nudge(index, Math.sign(element.valueAsNumber));
        element.value = "0";
    });
}

/**
 * Any number of fingers, each of which may slide from one button to another.
 * @param {() => void} wake
 */
function listenToPad(wake) {
    /** @type {Map<number, Element | null>} what each finger is on */
    const fingers = new Map();
    /** @param {PointerEvent} event */
    const take = (event) => {
        if (event.buttons === 0 || event.type === "pointercancel") fingers.delete(event.pointerId);
        else fingers.set(event.pointerId, document.elementFromPoint(event.clientX, event.clientY));
        for (const button of byId("pad").querySelectorAll("div")) {
            const down = [...fingers.values()].includes(button);
            if (down === button.classList.contains("down")) continue;
            button.classList.toggle("down", down);
            sendPadButton(button.dataset.value ?? "", down);
        }
        wake();
    };
    for (const name of /** @type {const} */ (["down", "move", "up", "cancel"]))
        byId("pad").addEventListener(`pointer${name}`, take);
    byId("pad").addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {() => void} wake is called after each event */
export function listenToOutline(wake) {
    listenToControls(wake);
    listenToPad(wake);
}
