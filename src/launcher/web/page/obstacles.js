// What a browser or a site can forbid, and what to tell the person then.
import { STORAGE_REFUSED } from "../../../platform/wasi/files.js";
import { byId } from "./outline.js";
import { toast } from "./toast.js";

/** @typedef {import("./toast.js").Words} Words */

const EMPTY_PROGRAM = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

/**
 * Shows it in both languages, in place of the program.
 * @param {Words} words
 * @param {unknown} [error]
 */
export function giveUp(words, error = "") {
    byId("message").textContent = `${words.join("\n\n")}\n\n${error}`;
    document.documentElement.dataset.mode = "message";
}

function forbidsWebAssembly() {
    try {
        new WebAssembly.Module(EMPTY_PROGRAM);
        return false;
    } catch {
        return true;
    }
}

/** Letters are drawn by the browser and read back. Against tracking, some give noise instead. */
function hidesPixels() {
    const [SIDE, GRAY, TOLERANCE] = [16, 128, 16];
    const context = document.createElement("canvas").getContext("2d");
    if (!context) return true;
    context.fillStyle = `rgb(${GRAY} ${GRAY} ${GRAY})`;
    context.fillRect(0, 0, SIDE, SIDE);
    const { data } = context.getImageData(0, 0, SIDE, SIDE);
    return data.some((level, i) => i % 4 < 3 && Math.abs(level - GRAY) > TOLERANCE);
}

/** @returns {Words | undefined} why the program cannot start, if that can be known beforehand */
export function findObstacle() {
    if (typeof WebAssembly === "undefined")
        return [
            "This browser has WebAssembly turned off, as Lockdown Mode does. Turn it on for this page, or use another browser.",
            "このブラウザーでは、ロックダウンモードなどにより WebAssembly が無効になっています。このページで有効にするか、別のブラウザーを使ってください。",
        ];
    if (forbidsWebAssembly())
        return [
            "This site's content security policy forbids WebAssembly. Download this file, and open it from your device.",
            "このサイトのコンテンツセキュリティポリシーが WebAssembly を禁止しています。このファイルをダウンロードして、端末から開いてください。",
        ];
    if (!hidesPixels()) return undefined;
    addEventListener("click", hidesPixels); // Firefox offers its permission only after a click
    return [
        "This browser's protection against fingerprinting (resistFingerprinting in Firefox) scrambles what is read from a canvas, so no letters can be drawn. Click here, allow canvas data by the icon in the address bar, and reload.",
        "ブラウザーのフィンガープリント対策 (Firefox の resistFingerprinting) がキャンバスの読み取りを妨げているため、文字を描けません。ここをクリックし、アドレスバーのアイコンからキャンバスのデータを許可して、再読み込みしてください。",
    ];
}

/** @param {unknown} error what stopped the program from starting, with no obstacle in sight */
export function tellOfFailedStart(error) {
    giveUp(
        [
            "The page could not start. It needs a browser from mid-2023 or later. If this is one, the file is damaged: download it again.",
            "ページを開始できませんでした。2023 年半ば以降のブラウザーが必要です。新しいブラウザーでもこうなる場合は、ファイルが壊れています。ダウンロードし直してください。",
        ],
        error,
    );
}

/** These forbid only a part, which is told of when it is wanted. */
export function listenToObstacles() {
    const tellOfStorage = () =>
        toast([
            "This site or browser does not let the page store anything, so your best score will last only until you close it.",
            "このサイトかブラウザーがデータの保存を禁止しているため、ベストスコアはページを閉じると消えます。",
        ]);
    addEventListener(STORAGE_REFUSED, tellOfStorage, { once: true });
    document.addEventListener("fullscreenchange", () => {
        if (document.fullscreenEnabled) return;
        if (window.top === window)
            toast(["This browser has no full screen.", "このブラウザーでは全画面にできません。"]);
        else
            toast([
                "This site forbids full screen in its frame. Open the page in a tab of its own.",
                "このサイトがフレーム内での全画面表示を禁止しています。ページを別のタブで開いてください。",
            ]);
    });
}
