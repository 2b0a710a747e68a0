// The figures of the chapter that is open. Only those in view run.
import { all } from "./elements.js";
import { FigureView } from "./figure_view.js";

const PAPER_WIDTH = 680; // CSS pixels

/** @type {FigureView[]} */
let views = [];
/** @type {Map<Element, number>} how much of each canvas is on the screen */
const inView = new Map();
let requested = 0;
let lastFrame = 0;
let language = "en";

function wake() {
    if (!requested) requested = requestAnimationFrame(frame);
}

/** One waits until most of it can be seen, so that the reader misses nothing. */
function frame(/** @type {number} */ now) {
    const elapsed = lastFrame ? (now - lastFrame) / 1000 : 0;
    requested = lastFrame = 0;
    for (const view of views) {
        const share = inView.get(view.figure.canvas) ?? 0;
        if (share === 0) continue;
        const step = view.figure.step;
        const moves = view.figure.advance(share > 0.5 ? elapsed : 0);
        view.write();
        if (!moves || (share <= 0.5 && view.figure.step === step)) continue;
        lastFrame = now;
        wake();
    }
}

const watcher = new IntersectionObserver(
    (entries) => {
        for (const { target, intersectionRatio } of entries) inView.set(target, intersectionRatio);
        wake();
    },
    { threshold: [0, 0.01, 0.5, 0.6] },
);

/** A phone's height changes as its bars come and go, which is no reason to move the text. */
let fittedWidth = innerWidth;
addEventListener("resize", () => {
    if (innerWidth === fittedWidth) return;
    fittedWidth = innerWidth;
    for (const { figure } of views) figure.fit();
    wake();
});

// On paper, each is its still.
addEventListener("beforeprint", () => {
    for (const view of views) {
        view.figure.restart(true, `lang=${language}&theme=light`);
        view.figure.fit(PAPER_WIDTH);
        view.figure.seek();
        view.figure.show();
        view.write();
    }
});
addEventListener("afterprint", () => {
    for (const { figure } of views) figure.restart(true);
    wake();
});

export function closeFigures() {
    for (const { figure } of views) figure.close();
    watcher.disconnect();
    inView.clear();
    views = [];
}

/**
 * @param {HTMLElement} chapter
 * @param {import("./elements.js").Look} look
 */
export function openFigures(chapter, look) {
    language = look.language;
    const options = `lang=${language}&theme=${look.dark ? "dark" : "light"}`;
    views = all(chapter, "figure[data-plan]").map((each) => new FigureView(each, options, wake));
    for (const { figure } of views) watcher.observe(figure.canvas);
}
