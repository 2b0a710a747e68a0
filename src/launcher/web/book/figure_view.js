// A live figure on the page: its canvas, its buttons, its one control and its numbers.
import { make, say } from "./elements.js";
import { Figure, OFFER } from "./figure.js";

const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space"];
const ICONS = {
    play: "M6 4l10 6-10 6z",
    pause: "M6 4v12M14 4v12",
    back: "M5 4v12M15 5l-7 5 7 5z",
    forward: "M15 4v12M5 5l7 5-7 5z",
    again: "M4 10a6 6 0 1 0 2-4.5M4 3v4h4",
};

/** @type {(button: HTMLElement, icon: keyof typeof ICONS, label: string) => void} */
function dress(button, icon, label) {
    if (button.title === label) return;
    button.innerHTML = `<svg aria-hidden="true" viewBox="0 0 20 20"><path d="${ICONS[icon]}"/></svg>`;
    button.title = label;
    button.setAttribute("aria-label", label);
}

/** @type {(figure: Figure) => HTMLElement} buttons for choices, and a slider for numbers */
function makeControl(figure) {
    const values = figure.plan.values.map((value) => figure.name(value));
    const name = make("span", {}, values[0]?.control ?? "");
    if (values[0]?.isChoice) {
        const group = `choice-${Math.random()}`;
        const choices = values.map(({ value, label, isOwn }) => {
            const onchange = () => figure.set(value);
            const input = make("input", { type: "radio", name: group, checked: isOwn, onchange });
            return make("label", {}, input, label);
        });
        return make("div", { className: "control", role: "radiogroup" }, name, ...choices);
    }
    const shown = make("output");
    const slider = make("input", { type: "range", max: `${values.length - 1}` });
    const follow = () => {
        shown.value = values[slider.valueAsNumber]?.label ?? "";
        slider.setAttribute("aria-valuetext", shown.value);
    };
    slider.valueAsNumber = values.findIndex(({ isOwn }) => isOwn);
    slider.oninput = () => {
        follow();
        figure.set(values[slider.valueAsNumber]?.value ?? "");
    };
    follow();
    // Dragging the ball may change the same parameter, and then the slider's value is not the run's.
    figure.canvas.addEventListener("pointerup", () => {
        const { isOwn } = figure.name(values[slider.valueAsNumber]?.value ?? "");
        if (!isOwn) shown.value = say("by hand", "手で変更");
    });
    figure.canvas.addEventListener("restart", follow);
    return make("label", { className: "control" }, name, slider, shown);
}

/** Until the reader has pressed on it, a finger scrolls the page and a mouse passes over. */
function listenToHands(/** @type {Figure} */ figure) {
    const { canvas } = figure;
    /** @type {(at: {clientX: number, clientY: number}) => [number, number]} */
    const pixelOf = ({ clientX, clientY }) => {
        const box = canvas.getBoundingClientRect();
        const density = canvas.width / box.width;
        return [(clientX - box.left) * density, (clientY - box.top) * density];
    };
    let held = OFFER.nothing;
    /** @type {PointerEvent | undefined} a finger that may yet turn out to be scrolling */
    let undecided;
    /** @param {PointerEvent} event */
    const press = (event) => {
        undecided = undefined;
        held = figure.offer(...pixelOf(event));
        if (held === OFFER.nothing) return;
        if (held === OFFER.play) figure.takeOver();
        figure.taken = true;
        figure.point(...pixelOf(event), 1);
    };
    const holdsTouch = (/** @type {Touch} */ touch) => {
        const offer = figure.offer(...pixelOf(touch));
        return offer === OFFER.drag || (offer === OFFER.play && figure.taken && figure.playing);
    };
    canvas.addEventListener(
        "touchstart",
        (event) => event.touches[0] && holdsTouch(event.touches[0]) && event.preventDefault(),
        { passive: false },
    );
    canvas.onpointerdown = (event) => {
        canvas.setPointerCapture(event.pointerId);
        if (event.pointerType === "touch" && !figure.taken) undecided = event;
        else press(event);
    };
    canvas.onpointermove = (event) => {
        const moved = undecided && Math.hypot(event.x - undecided.x, event.y - undecided.y);
        if (undecided && moved && moved > 16) press(undecided);
        if (held !== OFFER.nothing || (figure.taken && figure.playing))
            figure.point(...pixelOf(event), 0);
        canvas.style.cursor = ["", "pointer", "grab"][figure.offer(...pixelOf(event))] ?? "";
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
        if (undecided && event.type === "pointerup") press(undecided);
        if (held !== OFFER.nothing) figure.point(...pixelOf(event), -1);
        if (held === OFFER.play && figure.plan.paused) figure.takeStep(1);
        held = OFFER.nothing;
        undecided = undefined;
    };
    canvas.onkeydown = canvas.onkeyup = (event) => {
        const key = KEYS.indexOf(event.code);
        if (key < 0 || !figure.key(key, event.type === "keydown")) return;
        event.preventDefault();
        if (event.type === "keydown") figure.takeOver();
    };
    canvas.onblur = () => KEYS.map((_, key) => figure.key(key, false));
}

/**
 * It grows to the most that it has needed, so that the text under it keeps still.
 * @type {(holder: HTMLElement, lines: HTMLElement[]) => void}
 */
function rewrite(holder, lines) {
    holder.replaceChildren(...lines);
    holder.style.minHeight = `${holder.offsetHeight}px`;
}

export class FigureView {
    #play = make("button", { onclick: () => this.figure.togglePlay() });
    #step = make("span", { className: "step" });
    #why = make("button", { className: "why" }, say("Why?", "計算"));
    #probes = make("div", { className: "probes" });
    #calculations = make("div", { className: "calculations" });
    #written = "";

    /**
     * @param {HTMLElement} element a `figure`, whose data-plan says what to run
     * @param {string} look
     * @param {() => void} wake is called after each event
     */
    constructor(element, look, wake) {
        const canvas = make("canvas", { tabIndex: 0, role: "img" });
        canvas.setAttribute("aria-label", element.dataset.description ?? "");
        element.prepend(canvas);
        const figure = new Figure(JSON.parse(element.dataset.plan ?? ""), canvas, look);
        this.figure = figure;
        this.element = element;

        /** @type {(icon: keyof typeof ICONS, label: string, onclick: () => void) => HTMLElement} */
        const button = (icon, label, onclick) => {
            const made = make("button", { onclick });
            dress(made, icon, label);
            return made;
        };
        const whole = make("a", { className: "whole" }, say("Open lesson", "レッスンへ"));
        // The address is long work, so it is found only when the link is about to be used.
        whole.href = `#${figure.plan.address}`;
        whole.onpointerdown =
            whole.onfocus =
            whole.onclick =
                () => {
                    figure.seek();
                    whole.href = `#${figure.address}`;
                };
        this.#calculations.hidden = !figure.plan.explain;
        this.#why.onclick = () => {
            this.#calculations.hidden = !this.#calculations.hidden;
            this.#written = "";
        };
        const tools = make(
            "div",
            { className: "tools" },
            this.#play,
            button("back", say("One step back", "1 ステップ戻る"), () => figure.takeStep(-1)),
            button("forward", say("One step on", "1 ステップ進む"), () => figure.takeStep(1)),
            button("again", say("Start again", "最初から"), () => figure.restart()),
            this.#step,
            this.#why,
            whole,
        );
        listenToHands(figure);
        const control = figure.plan.control ? [makeControl(figure)] : [];
        canvas.after(tools, ...control, this.#probes, this.#calculations);
        for (const name of ["click", "input", "change", "keydown", "keyup"])
            element.addEventListener(name, wake);
        for (const name of ["down", "move", "up"]) canvas.addEventListener(`pointer${name}`, wake);
        this.write();
    }

    /** Brings the words up to date with the run. */
    write() {
        const { playing, step } = this.figure;
        if (playing) dress(this.#play, "pause", say("Pause", "一時停止"));
        else dress(this.#play, "play", say("Play", "再生"));
        this.#step.textContent = say(`step ${step}`, `ステップ ${step}`);
        this.#why.setAttribute("aria-expanded", `${!this.#calculations.hidden}`);
        if (this.#calculations.hidden && this.figure.plan.read.length === 0) return;
        const told = this.figure.describe();
        const all = JSON.stringify(told);
        if (all === this.#written) return;
        this.#written = all;

        /** @type {HTMLElement[][]} */
        const [probes, calculations] = [[], []];
        let side = "";
        for (const { kind, words } of told) {
            if (kind === "side") side = words;
            else if (kind === "probe") probes?.push(make("span", {}, side + words));
            else if (words) calculations?.push(make(kind === "line" ? "code" : "p", {}, words));
            if (kind === "side" && side) calculations?.push(make("b", {}, side));
        }
        if (!told.some(({ kind }) => kind === "numbers")) {
            const advice = say(
                "Take a step to see its calculation.",
                "ステップを進めると計算が出ます。",
            );
            calculations?.push(make("p", {}, advice));
        }
        rewrite(this.#probes, probes ?? []);
        rewrite(this.#calculations, calculations ?? []);
    }
}
