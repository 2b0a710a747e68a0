// What the C library asks of its system: a clock, the standard streams, and old encodings.
import { bytesAt, c, textAt } from "./wasm.js";

const [OK, BAD_DESCRIPTOR] = [0, 8];

const memory = () => new DataView(c.memory.buffer);

/** WASI's calls, by their own names. There are no descriptors but the console's. */
const knownCalls = {
    /** @type {(clock: number, precision: bigint, nanoseconds: number) => number} */
    clock_time_get(_clock, _precision, nanoseconds) {
        memory().setBigUint64(nanoseconds, BigInt(Date.now()) * 1_000_000n, true);
        return OK;
    },

    /** @type {(descriptor: number, parts: number, count: number, written: number) => number} */
    fd_write(_descriptor, parts, count, written) {
        const decoder = new TextDecoder();
        let text = "";
        let total = 0;
        for (let part = parts; part < parts + 8 * count; part += 8) {
            const size = memory().getUint32(part + 4, true);
            text += decoder.decode(bytesAt(memory().getUint32(part, true), size), { stream: true });
            total += size;
        }
        if (text.trim()) console.log(text.trimEnd());
        memory().setUint32(written, total, true);
        return OK;
    },

    /** @type {(count: number, size: number) => number} */
    environ_sizes_get(count, size) {
        memory().setUint32(count, 0, true);
        memory().setUint32(size, 0, true);
        return OK;
    },

    /** @type {(status: number) => never} */
    proc_exit(status) {
        throw new Error(`exit(${status})`);
    },
};

/** Any other fails, so that a student's game which calls fopen() still starts, and gets NULL. */
export const wasiCalls = new Proxy(knownCalls, {
    get: (calls, name) => Reflect.get(calls, name) ?? (() => BAD_DESCRIPTOR),
});

/** For iconv.c. */
export const systemCalls = {
    /** @type {(encoding: number, bytes: number, size: number, out: number, room: number) => number} */
    decode(encoding, bytes, size, out, room) {
        const text = new TextDecoder(textAt(encoding)).decode(bytesAt(bytes, size));
        return new TextEncoder().encodeInto(text, bytesAt(out, room)).written;
    },
};
