// Keeps the person's place. The address bar follows what is shown, and the tab also remembers each
// entry of its history to the very step, for a reload or Back.
import { c, textAt } from "../../../platform/wasi/wasm.js";
import { packFiles } from "./own_files.js";

/** @typedef {import("./toast.js").Words} Words */

const [FOR_THE_BAR, FOR_A_LINK, FOR_THIS_TAB] = [0, 1, 2]; // as in link.h
const LONGEST_LINK = 8000;
const LONGEST_IN_TAB = 2_000_000;
const BAR_MS = 350; // Safari allows 100 changes of address in 30 s
const SCENE_KEY = "kadobounce:scene:";

/** @type {{address: string, lack: Words} | undefined} */
let answer;
/** The entry whose scene is shown; its `id` is its `history.state`. */
let shown = { id: "", hash: "", barSays: "" };
let timer = 0;
let lastLook = -Infinity;

/** @type {(address: number, en: number, ja: number) => void} for page.c */
export function takeLink(address, en, ja) {
    answer = { address: textAt(address), lack: [textAt(en), textAt(ja)] };
}

/** @type {(use: number) => typeof answer} */
function ask(use) {
    answer = undefined;
    c.page_address(use);
    return answer;
}

/** @param {string} address */
const urlOf = (address) => `${location.href.replace(/#.*/s, "")}#${address}`;
const newId = () => `${Math.random()}`;

/**
 * @param {"pushState" | "replaceState"} how
 * @param {string} id
 * @param {string} url
 */
function write(how, id, url) {
    try {
        history[how](id, "", url);
    } catch {
        // Some frames have no address that can be changed, and the page goes on without.
    }
}

/** @param {string} address */
export function setBar(address) {
    if (shown.hash !== location.hash) return; // the person has gone on, and we are yet to hear of it
    write("replaceState", shown.id, urlOf(address));
    shown.hash = location.hash;
}

function updateBar() {
    timer = 0;
    lastLook = performance.now();
    const address = shown.id && ask(FOR_THE_BAR)?.address;
    if (!address || address === shown.barSays) return;
    shown.barSays = address;
    setBar(packFiles(address, LONGEST_LINK).address);
}

/** Call after each frame. */
export function updateBarSoon() {
    if (!timer) timer = window.setTimeout(updateBar, lastLook + BAR_MS - performance.now());
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} none if storage is forbidden or full; the address bar must then serve
 */
function withScenes(use) {
    try {
        return use(sessionStorage);
    } catch {
        return undefined;
    }
}

/** Call before the scene is closed, and whenever the page may be ended without warning. */
export function rememberScene() {
    const address = shown.id && ask(FOR_THIS_TAB)?.address;
    if (!address) return;
    const scene = packFiles(address, LONGEST_IN_TAB).address;
    /** @param {Storage} storage */
    const store = (storage) => {
        storage.setItem(SCENE_KEY + shown.id, scene);
        return true;
    };
    if (withScenes(store)) return;
    withScenes((storage) => {
        for (const key of Object.keys(storage))
            if (key.startsWith(SCENE_KEY)) storage.removeItem(key);
        store(storage);
    });
}

/** After a crash, the program cannot be asked, and its last scene may only crash again. */
export function forgetScene() {
    withScenes((storage) => storage.removeItem(SCENE_KEY + shown.id));
    shown.id = "";
}

/** What the present entry of the history should show. */
export function addressOfEntry() {
    const scene = withScenes((storage) => storage.getItem(SCENE_KEY + history.state));
    return scene ?? location.hash.slice(1);
}

/**
 * Makes a new entry for an address that the program has asked for.
 * @param {string} address
 */
export function addEntry(address) {
    const url = urlOf(packFiles(address, LONGEST_LINK).address);
    write(url === urlOf(location.hash.slice(1)) ? "replaceState" : "pushState", newId(), url);
}

/** Call once the present entry is shown. A short address stays short until something changes. */
export function arrive() {
    const id = typeof history.state === "string" ? history.state : newId();
    const saysAll = c.page_looks_as_usual() || /(^#|&)lang=/.test(location.hash);
    write("replaceState", id, location.href);
    shown = { id, hash: location.hash, barSays: (saysAll && ask(FOR_THE_BAR)?.address) || "" };
}

/** So that Back returns to the menu, even for someone who has come by a link to a lesson. */
export function putMenuBehind() {
    const url = location.href;
    const isFramed = window.top !== window; // and then Back is for the site around the frame
    if (history.state || isFramed || !/^#[^&=]+(&|$)|^#lecture=/.test(location.hash)) return;
    write("replaceState", newId(), urlOf(""));
    write("pushState", newId(), url);
}

/** A link to what is shown, what it lacks, and the files that must be sent beside it. */
export function makeLink() {
    const link = shown.id ? ask(FOR_A_LINK) : undefined;
    if (!link) return { url: location.href, leftOut: [] };
    const { address, leftOut } = packFiles(link.address, LONGEST_LINK);
    shown.barSays = ask(FOR_THE_BAR)?.address ?? "";
    setBar(address);
    return { url: urlOf(address), lack: link.lack, leftOut };
}
