// Pictures and sounds, for media.c.
import { bytesAt, c, fromBase64, giveBytes } from "../../platform/wasi/wasm.js";

const SOUND_RATE = 44100;
const KEPT_SIDE = 2048; // as in image.h. The program would shrink a photograph far more slowly

/** @type {{file: Uint8Array, decoded: ImageBitmap | AudioBuffer}[]} */
const known = [];

/**
 * The program turns a photo upright itself, so the browser must not see that it is on its side.
 * @param {Uint8Array<ArrayBuffer>} file
 */
function withoutExif(file) {
    const copy = file.slice();
    const start = new TextDecoder("latin1").decode(file.subarray(0, 1 << 20)).indexOf("Exif\0\0");
    return start < 0 ? copy : copy.fill(0, start, start + 4);
}

/** @param {Uint8Array<ArrayBuffer>} file */
async function decodePicture(file) {
    const whole = await createImageBitmap(new Blob([withoutExif(file)]));
    const side = Math.max(whole.width, whole.height);
    if (side <= KEPT_SIDE) return whole;
    const shrunk = await createImageBitmap(whole, {
        resizeWidth: Math.ceil((whole.width * KEPT_SIDE) / side),
        resizeHeight: Math.ceil((whole.height * KEPT_SIDE) / side),
        resizeQuality: "medium",
    });
    whole.close();
    return shrunk;
}

/**
 * An SVG that is shown as an image runs no script and fetches nothing.
 * @param {Uint8Array<ArrayBuffer>} file
 */
async function drawSvg(file) {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(file))}`;
    await image.decode();
    const scale = KEPT_SIDE / Math.max(image.width, image.height);
    const sheet = newSheet(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    sheet.drawImage(image, 0, 0, sheet.canvas.width, sheet.canvas.height);
    return createImageBitmap(sheet.getImageData(0, 0, sheet.canvas.width, sheet.canvas.height));
}

/**
 * Decodes a file ahead of need, if it is a picture or a sound.
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {string} ownName of a person's own file; the program draws the book's SVG itself
 */
export async function decodeAhead(file, ownName = "") {
    const start = String.fromCharCode(...file.subarray(0, 4));
    try {
        // WAV, Ogg, and MP3 with or without a tag.
        if (/^(RIFF|OggS|ID3|\xff[\xe0-\xff])/.test(start)) {
            const decoder = new OfflineAudioContext(1, 1, SOUND_RATE);
            known.push({ file, decoded: await decoder.decodeAudioData(file.slice().buffer) });
        } else if (start === "\x89PNG" || start.startsWith("\xff\xd8")) {
            known.push({ file, decoded: await decodePicture(file) });
        } else if (/\.svg$/i.test(ownName)) {
            known.push({ file, decoded: await drawSvg(file) });
        }
    } catch {
        // The program will say that it is damaged.
    }
}

/** @type {(pointer: number, size: number) => ImageBitmap | AudioBuffer | undefined} */
function decodedAt(pointer, size) {
    const bytes = bytesAt(pointer, size);
    return known.find(
        ({ file }) => file.length === size && file.every((byte, i) => byte === bytes[i]),
    )?.decoded;
}

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function newSheet(width, height) {
    const sheet = Object.assign(document.createElement("canvas"), { width, height });
    return /** @type {CanvasRenderingContext2D} */ (
        sheet.getContext("2d", { willReadFrequently: true })
    );
}

/** @type {(pointer: number, ...numbers: number[]) => void} */
const tell = (pointer, ...numbers) => new Int32Array(c.memory.buffer, pointer).set(numbers);

/** @type {AudioContext | undefined} */
let speaker;
let wantsSound = false;
let touched = false;

/** @type {Set<AudioBufferSourceNode>} */
const playing = new Set();
/**
 * It has no source until there is a speaker. `began` is in seconds, by the page's clock.
 * @type {{buffer: AudioBuffer, began: number, source?: AudioBufferSourceNode} | undefined}
 */
let music;
/** @type {GainNode | undefined} */
let musicGain;
let musicVolume = 1;

function openSpeaker() {
    if (wantsSound && touched) speaker ??= new AudioContext();
    if (speaker?.state === "suspended") speaker.resume();
    if (!speaker || !music || music.source) return;
    const { buffer, began } = music;
    musicGain ??= new GainNode(speaker, { gain: musicVolume });
    music.source = new AudioBufferSourceNode(speaker, { buffer, loop: true });
    music.source.connect(musicGain).connect(speaker.destination);
    music.source.start(0, Math.max(0, performance.now() / 1000 - began) % buffer.duration);
}

/** @type {(samples: number, count: number) => AudioBuffer} */
function bufferOf(samples, count) {
    const buffer = new AudioBuffer({ length: count, sampleRate: SOUND_RATE });
    const from = new Int16Array(c.memory.buffer, samples, count);
    const to = buffer.getChannelData(0);
    for (let i = 0; i < count; i++) to[i] = (from[i] ?? 0) / 32768;
    return buffer;
}

/** A browser allows sound only from the first touch, click or key on. */
export function allowSound() {
    touched = true;
    openSpeaker();
}

/** An open speaker keeps the computer awake. The next sound opens it again. */
export function restSpeaker() {
    speaker?.suspend();
}

export const mediaCalls = {
    /** @type {(file: number, size: number, sides: number) => number} */
    picture(file, size, sides) {
        const picture = decodedAt(file, size);
        if (!(picture instanceof ImageBitmap)) return 0;
        const { width, height } = picture;
        const sheet = newSheet(width, height);
        sheet.drawImage(picture, 0, 0);
        tell(sides, width, height);
        return giveBytes(new Uint8Array(sheet.getImageData(0, 0, width, height).data.buffer));
    },

    /** @type {(rgba: number, width: number, height: number, size: number) => number} */
    png(rgba, width, height, size) {
        const sheet = newSheet(width, height);
        const bytes = new Uint8ClampedArray(c.memory.buffer, rgba, 4 * width * height);
        sheet.putImageData(new ImageData(bytes, width, height), 0, 0);
        const file = fromBase64(sheet.canvas.toDataURL().replace(/.*,/, ""));
        tell(size, file.length);
        return giveBytes(file);
    },

    /** @type {(file: number, size: number, most: number, count: number) => number} */
    sound(file, size, most, count) {
        const sound = decodedAt(file, size);
        if (!(sound instanceof AudioBuffer) || sound.length > most) return 0;
        const samples = new Int16Array(sound.length);
        const share = 32767 / sound.numberOfChannels;
        for (let channel = 0; channel < sound.numberOfChannels; channel++)
            for (const [i, level] of sound.getChannelData(channel).entries())
                samples[i] = (samples[i] ?? 0) + share * Math.max(-1, Math.min(level, 1));
        tell(count, samples.length);
        return giveBytes(new Uint8Array(samples.buffer));
    },

    prepareSound() {
        wantsSound = true;
        openSpeaker();
    },

    /** @type {(samples: number, count: number) => void} */
    play(samples, count) {
        mediaCalls.prepareSound();
        if (!speaker) return;
        const source = new AudioBufferSourceNode(speaker, { buffer: bufferOf(samples, count) });
        source.connect(speaker.destination);
        source.addEventListener("ended", () => playing.delete(source));
        playing.add(source);
        source.start();
    },

    /** @type {(samples: number, count: number, from: number) => void} */
    playMusic(samples, count, from) {
        music?.source?.stop();
        music = undefined;
        if (count === 0) return;
        music = {
            buffer: bufferOf(samples, count),
            began: performance.now() / 1000 - from / SOUND_RATE,
        };
        mediaCalls.prepareSound();
    },

    /** @type {(volume: number) => void} */
    setMusicVolume(volume) {
        musicVolume = volume;
        if (musicGain) musicGain.gain.value = volume;
    },

    stopSound() {
        for (const source of playing) source.stop();
        mediaCalls.playMusic(0, 0, 0);
    },
};
