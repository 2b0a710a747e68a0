// The bar's buttons, and files dropped on the page.
import { c, withText } from "../../../platform/wasi/wasm.js";
import { byId } from "./outline.js";
import { openFiles } from "./own_files.js";
import { makeLink } from "./place.js";
import { inLanguage, toast, warn } from "./toast.js";

/** @typedef {import("./toast.js").Words} Words */

/** @type {(...parts: (Words | false | undefined)[]) => Words} */
function joined(...parts) {
    const given = parts.flatMap((part) => (part && part[0] !== "" ? [part] : []));
    return [given.map(([en]) => en).join(" "), given.map(([, ja]) => ja).join("")];
}

async function copyLink() {
    const { url, lack, leftOut } = makeLink();
    const names = leftOut.map((name) => `'${name}'`);
    const lacks = joined(
        lack,
        names.length > 0 && [
            `The link has no room for ${names.join(" or ")}, which you must send with it.`,
            `${names.join("、")} は大きすぎてリンクに入りません。リンクと一緒に送ってください。`,
        ],
    );
    try {
        await navigator.clipboard.writeText(url);
        if (lacks[0]) warn(joined(["Copied a link.", "リンクをコピーしました。"], lacks));
        else toast(["Copied a link to this scene.", "この場面へのリンクをコピーしました。"]);
    } catch {
        /** @type {Words} */
        const refused = [
            "This site or browser does not let the page use the clipboard. Copy the link from here.",
            "このサイトかブラウザーがクリップボードの使用を禁止しています。下のリンクをコピーしてください。",
        ];
        warn(joined(refused, lacks));
        const field = Object.assign(document.createElement("input"), {
            value: url,
            readOnly: true,
        });
        field.setAttribute("aria-label", inLanguage(["Link", "リンク"]));
        byId("toast").append(field);
        field.focus();
        field.select();
    }
}

/**
 * @param {() => void} wake is called after each event
 * @param {() => void} openAgain opens the present address
 */
export function listenToBar(wake, openAgain) {
    const chooser = /** @type {HTMLInputElement} */ (byId("chooser"));
    const save = /** @type {HTMLDetailsElement} */ (byId("save"));
    byId("copy").addEventListener("click", copyLink);
    byId("open").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
        openFiles([...(chooser.files ?? [])], openAgain).then(wake);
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
        openFiles([...(event.dataTransfer?.files ?? [])], openAgain).then(wake);
    });
}
