// What the book's scripts share: making elements, the two languages, and the browser's memory.

/** @typedef {{language: "en" | "ja", dark: boolean}} Look */

/**
 * Text among the children stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
    const element = document.createElement(tag);
    Object.assign(element, properties);
    element.append(...children);
    return element;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const all = (parent, selector) => [
    .../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(selector)),
];

/** @type {(en: string, ja: string) => string} */
export const say = (en, ja) => (document.documentElement.lang === "ja" ? ja : en);

/** @type {Map<string, string>} for a host that forbids storage, until the page is closed */
const remembered = new Map();

/** @param {string} key */
export function recall(key) {
    try {
        return localStorage.getItem(`kadobounce-book/${key}`);
    } catch {
        return remembered.get(key) ?? null;
    }
}

/** @type {(key: string, value: string) => void} */
export function remember(key, value) {
    try {
        localStorage.setItem(`kadobounce-book/${key}`, value);
    } catch {
        remembered.set(key, value);
    }
}
