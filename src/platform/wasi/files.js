// The page's files: those packed into it, those that the person has opened, and those being saved.
// A finished file is downloaded, unless it is in the user's folder, which the browser remembers.
import { bytesAt, textAt } from "./wasm.js";

const USER_FOLDER = "/user/";
const STORAGE_KEY = "kadobounce:";
/** An event of the window: a file in the user's folder will last only as long as the page. */
export const STORAGE_REFUSED = "storagerefused";

/** @type {Map<string, {bytes: Uint8Array<ArrayBuffer>, size: number}>} by full path */
const files = new Map();

/** @param {string} path */
function fullPath(path) {
    const names = [];
    for (const name of path.split("/")) {
        if (name === "..") names.pop();
        else if (name !== "" && name !== ".") names.push(name);
    }
    return `/${names.join("/")}`;
}

/** @param {string} path */
const folded = (path) => path.replace(/[A-Z]/g, (capital) => capital.toLowerCase());

/** @param {number} path */
const fileAt = (path) => files.get(fullPath(textAt(path)));

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function addFile(path, bytes) {
    files.set(fullPath(path), { bytes, size: bytes.length });
}

/** @param {string} path */
export function removeFile(path) {
    return files.delete(fullPath(path));
}

/**
 * It is read each time that it is opened, since another tab may have written it.
 * @param {string} path
 */
function recall(path) {
    try {
        const text = localStorage.getItem(STORAGE_KEY + path);
        if (text !== null) addFile(path, new TextEncoder().encode(text));
    } catch {
        // remember() will tell of it, if there is ever anything to lose.
    }
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function remember(path, bytes) {
    try {
        localStorage.setItem(STORAGE_KEY + path, new TextDecoder().decode(bytes));
    } catch {
        dispatchEvent(new Event(STORAGE_REFUSED));
    }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** For wasi.c. Its numbers are pointers and sizes. */
export const fileCalls = {
    /** @type {(path: number) => number} */
    size(path) {
        const full = fullPath(textAt(path));
        if (full.startsWith(USER_FOLDER)) recall(full);
        return files.get(full)?.size ?? -1;
    },

    /** @type {(path: number) => boolean} */
    isFolder(path) {
        const folder = `${fullPath(textAt(path))}/`;
        return [...files.keys()].some((name) => name.startsWith(folder));
    },

    /** @type {(path: number) => void} in place, since only ASCII letters change */
    respell(path) {
        const wanted = textAt(path);
        const found = [...files.keys()].sort().find((name) => folded(name) === folded(wanted));
        if (found && !files.has(wanted)) bytesAt(path).set(new TextEncoder().encode(found));
    },

    /** @type {(path: number, offset: number, into: number, most: number) => number} */
    read(path, offset, into, most) {
        const file = fileAt(path);
        const part = file?.bytes.subarray(offset, Math.min(offset + most, file.size)) ?? [];
        bytesAt(into).set(part);
        return part.length;
    },

    /** @type {(path: number) => void} */
    create: (path) => addFile(textAt(path), new Uint8Array()),

    /** @type {(path: number, bytes: number, size: number) => void} */
    append(path, bytes, size) {
        const file = fileAt(path);
        if (!file) return;
        if (file.size + size > file.bytes.length) {
            const larger = new Uint8Array(2 * (file.size + size));
            larger.set(file.bytes);
            file.bytes = larger;
        }
        file.bytes.set(bytesAt(bytes, size), file.size);
        file.size += size;
    },

    /** @type {(path: number) => boolean} */
    remove: (path) => removeFile(textAt(path)),

    /** @type {(draft: number, target: number) => void} */
    deliver(draft, target) {
        const file = fileAt(draft);
        if (!file) return;
        const bytes = file.bytes.slice(0, file.size);
        const path = fullPath(textAt(target));
        fileCalls.remove(draft);
        addFile(path, bytes);
        if (path.startsWith(USER_FOLDER)) remember(path, bytes);
        else download(path.slice(path.lastIndexOf("/") + 1), bytes);
    },
};
