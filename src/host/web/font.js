// Draws one glyph at a time on a canvas of its own, for font.c.
import { bytesAt, c, textAt } from "../../platform/wasi/wasm.js";

const sheet = document.createElement("canvas");
const context = /** @type {CanvasRenderingContext2D} */ (
    sheet.getContext("2d", { willReadFrequently: true })
);
let glyph = { text: "", font: "", outline: 0, width: 0, height: 0, left: 0, top: 0 };

/**
 * @param {string} name of its file
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function addFont(name, bytes) {
    document.fonts.add(await new FontFace(name, bytes, { weight: "bold" }).load());
}

export const fontCalls = {
    /** @type {(family: number, character: number, size: number, outline: number, metrics: number) => void} */
    measure(family, character, size, outline, metrics) {
        const text = String.fromCodePoint(character);
        const font = `bold ${size}px "${textAt(family)}", sans-serif`;
        if (font !== glyph.font) context.font = font;
        const ink = context.measureText(text);
        const rim = outline + 1;
        const left = Math.floor(-ink.actualBoundingBoxLeft) - rim;
        const top = Math.floor(-ink.actualBoundingBoxAscent) - rim;
        const width = text.trim() ? Math.ceil(ink.actualBoundingBoxRight) + rim - left : 0;
        const height = Math.ceil(ink.actualBoundingBoxDescent) + rim - top;
        glyph = { text, font, outline, width, height, left, top };
        new Int32Array(c.memory.buffer, metrics).set([
            width,
            height,
            left,
            top,
            Math.round(ink.width),
        ]);
    },

    /** @type {(coverage: number) => void} */
    draw(coverage) {
        const { text, font, outline, width, height, left, top } = glyph;
        if (width > sheet.width || height > sheet.height) {
            sheet.width = sheet.height = Math.max(width, height); // which forgets the font
            context.font = font;
        }
        context.clearRect(0, 0, width, height);
        Object.assign(context, { lineWidth: 2 * outline, lineJoin: "round" });
        if (outline > 0) context.strokeText(text, -left, -top);
        else context.fillText(text, -left, -top);
        const rgba = context.getImageData(0, 0, width, height).data;
        const alpha = bytesAt(coverage, width * height);
        for (let i = 0; i < alpha.length; i++) alpha[i] = rgba[4 * i + 3] ?? 0;
    },
};
