// The person's own levels, pictures, replays and lectures: opening them, and carrying them in an
// address as `file=NAME:BYTES`. One that does not fit there is only named.
import { decodeAhead } from "../../../host/web/media.js";
import { addFile, removeFile } from "../../../platform/wasi/files.js";
import { c, fromBase64, withText } from "../../../platform/wasi/wasm.js";
import { clearToast, warn } from "./toast.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const LARGEST_FILE = 64 << 20; // of any kind: the program says so of one byte more
const LARGEST_NAMER = 256 << 10; // how far into a lecture or a replay other files are looked for
const OTHER_FILE = 0; // of page.h's FileKind
const WORD = "file=";

/** @type {Map<string, Bytes>} by name */
const opened = new Map();
/** @type {string[]} what the present address names, and nobody has opened yet */
let missing = [];

/**
 * @param {string} name
 * @param {Bytes | undefined} bytes none to forget it
 */
function put(name, bytes) {
    if (bytes) {
        opened.set(name, bytes);
        addFile(name, bytes);
    } else {
        opened.delete(name);
        removeFile(name);
    }
}

/**
 * A lecture comes before a replay, and the rest are then what that needs.
 * @param {string[]} names
 * @returns {string[]} those that were refused
 */
function offer(names) {
    const kinds = names.map((name) => withText(name, c.page_file_kind));
    const highest = Math.max(OTHER_FILE, ...kinds);
    const main = names[kinds.indexOf(highest)] ?? "";
    if (highest !== OTHER_FILE) return withText(main, c.page_open_replay_or_lecture) ? [] : [main];
    // The first refusal ends it, so that its warning stays on the screen.
    const refused = names.findIndex((name) => !withText(name, c.page_give_file));
    return refused < 0 ? [] : names.slice(refused);
}

/**
 * @param {File[]} files
 * @param {() => void} openAgain opens the present address, once what it lacked has come
 */
export async function openFiles(files, openAgain) {
    const before = new Map(opened);
    const names = files.map((file) => file.name);
    clearToast();
    for (const file of files) {
        try {
            const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
            await decodeAhead(bytes, file.name);
            put(file.name, bytes);
        } catch {
            return warn([`Cannot read '${file.name}'.`, `'${file.name}' を読めません。`]);
        }
    }
    if (names.some((name) => missing.includes(name))) return openAgain();
    for (const name of offer(names)) put(name, before.get(name));
}

/**
 * Those that the address names, and those that they name in turn.
 * @param {string} address
 */
function filesOf(address) {
    /** @type {Map<string, Bytes>} */
    const needed = new Map();
    const texts = opened.size > 0 ? [decodeURIComponent(address)] : [];
    for (const text of texts)
        for (const [name, bytes] of opened) {
            if (needed.has(name) || !text.includes(name)) continue;
            needed.set(name, bytes);
            texts.push(new TextDecoder().decode(bytes.subarray(0, LARGEST_NAMER)));
        }
    return needed;
}

/** @param {Bytes} bytes */
function toBase64Url(bytes) {
    const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} plain an address
 * @param {number} longest in letters
 */
export function packFiles(plain, longest) {
    let address = plain;
    /** @type {string[]} */
    const leftOut = [];
    const needed = filesOf(plain);
    for (const [name, bytes] of needed) {
        address += `&${WORD}${encodeURIComponent(name)}`;
        if (address.length + (4 / 3) * bytes.length < longest) address += `:${toBase64Url(bytes)}`;
        else leftOut.push(name);
    }
    for (const name of missing)
        if (!needed.has(name) && decodeURIComponent(plain).includes(name)) {
            address += `&${WORD}${encodeURIComponent(name)}`;
            leftOut.push(name);
        }
    return { address, leftOut };
}

/**
 * Puts the file of one word in place, unless the word lacks it or is damaged.
 * @param {string} word
 * @returns {Promise<string>} its name
 */
async function unpackFile(word) {
    const [coded = "", letters] = word.slice(WORD.length).split(":");
    // It is only ever a name, so that a link cannot replace the page's own files or a best score.
    const name = (new URLSearchParams(`name=${coded}`).get("name") ?? "").replace(/.*\//s, "");
    try {
        if (letters === undefined) return name;
        const bytes = fromBase64(letters.replaceAll("-", "+").replaceAll("_", "/"));
        await decodeAhead(bytes, name);
        put(name, bytes);
    } catch {
        // It will be asked for.
    }
    return name;
}

/**
 * Returns the address without its files, and the names of any that are not here.
 * @param {string} packed
 */
export async function unpackFiles(packed) {
    const words = packed.split("&");
    const names = await Promise.all(words.filter((word) => word.startsWith(WORD)).map(unpackFile));
    missing = names.filter((name) => !opened.has(name));
    return { address: words.filter((word) => !word.startsWith(WORD)).join("&"), missing };
}
