// The corrections: the rows that the file had when the class was marked, under those typed since.
// It comes before review.js in the page's one script.

/** @typedef {[student: string, id: string, item: string]} Key a criterion's has no student or id */
/** @typedef {{points: string, comment: string}} Entry */
/**
 * `earlier` is what the file had when the entry was first typed over, and each value saved since. If
 * the file now has anything else, it has been edited by hand, and wins.
 * @typedef {{entry: Entry, earlier: string[], isSaved: boolean}} Edit
 */

const STORAGE_KEY = `kadobounce-corrections-1:${location.pathname}`;
const NOTHING = { points: "", comment: "" };

/** @type {Map<string, Entry>} */
const filed = new Map();
for (const row of document.querySelectorAll("#corrections p")) {
    const { student, id, item, points = "" } = /** @type {HTMLElement} */ (row).dataset;
    filed.set(JSON.stringify([student, id, item]), { points, comment: row.textContent ?? "" });
}

/** @type {Record<string, Edit>} */
let edits = {};
export let isRemembered = true;

/** @param {Entry} entry */
const plainly = ({ points, comment }) => JSON.stringify([points && Number(points), comment.trim()]);

/** Takes in what is stored, which another tab may have changed. */
export function recall() {
    try {
        if (isRemembered) edits = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    } catch {
        isRemembered = false;
    }
    for (const [key, { entry, earlier, isSaved }] of Object.entries(edits)) {
        const now = plainly(filed.get(key) ?? NOTHING);
        const isTakenIn = now === plainly(entry) && (isSaved || earlier.length === 1);
        if (isTakenIn || !earlier.includes(now)) delete edits[key];
    }
}

function remember() {
    try {
        localStorage.setItem(STORAGE_KEY, JSON.stringify(edits));
    } catch {
        isRemembered = false;
    }
}

/** @param {Key} key */
export function entryOf(key) {
    const name = JSON.stringify(key);
    return edits[name]?.entry ?? filed.get(name) ?? NOTHING;
}

/**
 * @param {Key} key
 * @param {Partial<Entry>} change
 */
export function amend(key, change) {
    recall();
    const name = JSON.stringify(key);
    const earlier = edits[name]?.earlier ?? [plainly(filed.get(name) ?? NOTHING)];
    edits[name] = { entry: { ...entryOf(key), ...change }, earlier, isSaved: false };
    remember();
}

/** @returns {Key[]} of every row that says anything */
export function allKeys() {
    const names = new Set([...filed.keys(), ...Object.keys(edits)]);
    return [...names]
        .map((name) => JSON.parse(name))
        .filter((key) => plainly(entryOf(key)) !== plainly(NOTHING));
}

export function countEdits() {
    const all = Object.values(edits);
    return { unmarked: all.length, unsaved: all.filter(({ isSaved }) => !isSaved).length };
}

/**
 * An apostrophe keeps a spreadsheet from taking it for a formula.
 * @param {string} text
 */
function cell(text) {
    const guard = /^\s*[=+\-@＝＋－＠−ー]/.test(text) ? "'" : "";
    return guard || /[",;\n]/.test(text) ? `"${guard}${text.replaceAll('"', '""')}"` : text;
}

/** Gives the whole file, and notes that it has been given. */
export function saveSheet() {
    recall();
    const lines = allKeys()
        .sort((a, b) => a[0].localeCompare(b[0]) || a[1].localeCompare(b[1]))
        .map((key) => {
            const { points, comment } = entryOf(key);
            return [...key.map(cell), points && Number(points), cell(comment.trim())].join(",");
        });
    for (const edit of Object.values(edits)) {
        if (!edit.isSaved) edit.earlier.push(plainly(edit.entry));
        edit.isSaved = true;
    }
    remember();
    const head = ["\uFEFFkadobounce corrections 1", "student,id,item,points,comment"];
    return [...head, ...lines, ""].join("\r\n");
}

recall();
remember();
