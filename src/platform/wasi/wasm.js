// The running C program: its functions, and the bytes and strings in its memory.

/**
 * What C defines with FOR_JS. A pointer or a bool is a number here.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} wasm_allocate
 * @property {(memory: number) => void} wasm_free
 * @property {(name: number, code: number, down: boolean, repeated: boolean, shift: boolean) => number} web_key
 * @property {(name: number, down: boolean) => void} web_pad_button
 * @property {(x: number, y: number) => void} web_pad_stick
 * @property {(x: number, y: number) => void} web_pointer
 * @property {(x: number, y: number, down: boolean, finger: boolean) => void} web_button
 * @property {(notches: number) => void} web_wheel
 * @property {() => void} web_exposed
 * @property {() => void} web_focus_lost
 * @property {(address: number) => number} page_go
 * @property {() => void} page_leave
 * @property {(elapsed: number) => number} page_frame
 * @property {(path: number) => number} page_file_kind
 * @property {(path: number) => number} page_open_replay_or_lecture
 * @property {(path: number) => number} page_give_file
 * @property {(what: number) => void} page_save
 * @property {(use: number) => void} page_address
 * @property {() => number} page_looks_as_usual
 * @property {() => number} page_present
 * @property {(button: number) => void} page_press
 * @property {(index: number) => void} page_focus
 * @property {(param: number, direction: number) => void} page_nudge
 * @property {() => void} page_left_fullscreen
 */

/** @type {Exports} */
export let c;

/**
 * @param {Uint8Array<ArrayBuffer>} code
 * @param {WebAssembly.Imports} imports
 */
export async function startProgram(code, imports) {
    const { instance } = await WebAssembly.instantiate(code, imports);
    c = /** @type {Exports} */ (instance.exports);
    c._initialize();
}

/**
 * A view, which lasts until C next allocates.
 * @param {number} pointer
 * @param {number} [size]
 */
export function bytesAt(pointer, size) {
    return new Uint8Array(c.memory.buffer, pointer, size);
}

const decoder = new TextDecoder();

/** @param {number} pointer */
export function textAt(pointer) {
    const rest = bytesAt(pointer);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

/**
 * A copy that C must free; 0 if memory ran out.
 * @param {Uint8Array} bytes
 */
export function giveBytes(bytes) {
    const pointer = c.wasm_allocate(bytes.length);
    if (pointer) bytesAt(pointer).set(bytes);
    return pointer;
}

/**
 * Lends C a string for the length of a call.
 * @template T
 * @param {string} text
 * @param {(pointer: number) => T} call
 */
export function withText(text, call) {
    const pointer = giveBytes(new TextEncoder().encode(`${text}\0`));
    const result = call(pointer);
    c.wasm_free(pointer);
    return result;
}

/** @param {string} text */
export function fromBase64(text) {
    const letters = atob(text);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
    return bytes;
}

/**
 * What was packed into the page by gzip, to be read as bytes or as JSON.
 * @param {string} text in base64
 */
export function unzipped(text) {
    const { body } = new Response(fromBase64(text));
    return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
}
