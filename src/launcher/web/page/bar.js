// The bar's buttons, and files dropped on the page.
import { decodeAhead } from "../../../host/web/media.js";
import { addFile } from "../../../platform/wasi/files.js";
import { c, textAt, withText } from "../../../platform/wasi/wasm.js";
import { byId } from "./outline.js";

const LARGEST_FILE = 64 << 20; // of any kind: the program says so of one byte more
const TOAST_MS = 4000;
let toastTimer = 0;

/** @type {(en: string, ja: string) => void} */
function toast(en, ja) {
    byId("toast").textContent = document.documentElement.lang === "ja" ? ja : en;
    clearTimeout(toastTimer);
    toastTimer = window.setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

async function copyAddress() {
    const address = c.page_address();
    if (address) history.replaceState(history.state, "", `#${textAt(address)}`);
    try {
        await navigator.clipboard.writeText(location.href);
        toast("Copied a link to this scene.", "この場面へのリンクをコピーしました。");
    } catch {
        toast(
            "Copy the link from the address bar.",
            "アドレスバーからリンクをコピーしてください。",
        );
    }
}

/**
 * All are put in place before any is opened, since a replay may need the level that came with it.
 * @param {File[]} files
 */
async function openFiles(files) {
    for (const file of files) {
        try {
            const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
            await decodeAhead(bytes);
            addFile(file.name, bytes);
        } catch {
            return toast(`Cannot read '${file.name}'.`, `'${file.name}' を読めません。`);
        }
    }
    const taken = files.map((file) => withText(file.name, c.page_open_file));
    if (taken.length > 0 && !taken.some(Boolean))
        toast(
            "That is no replay or lecture. For a level or a picture, open its lesson first.",
            "リプレイでも講義でもありません。ステージや画像は、レッスンを開いてから選んでください。",
        );
}

/** @param {() => void} wake is called after each event */
export function listenToBar(wake) {
    const chooser = /** @type {HTMLInputElement} */ (byId("chooser"));
    const save = /** @type {HTMLDetailsElement} */ (byId("save"));
    byId("copy").addEventListener("click", copyAddress);
    byId("open").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
        openFiles([...(chooser.files ?? [])]).then(wake);
        chooser.value = "";
    });
    for (const button of save.querySelectorAll("button"))
        button.addEventListener("click", () => {
            save.open = false;
            withText(button.value, c.page_save);
            wake();
        });
    addEventListener("pointerdown", ({ target }) => {
        save.open &&= target instanceof Node && save.contains(target);
    });
    // A button that was clicked must not keep Space and Enter for itself.
    document.querySelector("nav")?.addEventListener("mousedown", (event) => event.preventDefault());

    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        openFiles([...(event.dataTransfer?.files ?? [])]).then(wake);
    });
}
