// The page of results with --games: one student at a time, their game in a frame, and their scores.
// page.c puts it after scores.js in one script, and leaves this import out.
import { allKeys, amend, countEdits, entryOf, isRemembered, recall, saveSheet } from "./scores.js";

/** @typedef {import("./scores.js").Key} RowKey */

const MOST_CRITERIA = 20;
const MOST_POINTS = 10000;

/** @type {(english: string, japanese: string) => string} */
const say = (english, japanese) => (document.documentElement.lang === "ja" ? japanese : english);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/** @type {(words: string, onclick: () => void, className?: string) => HTMLButtonElement} */
const button = (words, onclick, className = "") =>
    make("button", { type: "button", onclick, className }, words);

const projects = [...document.querySelectorAll("article")];
const course = document.getElementById("corrections")?.dataset ?? {};
let current = -1; // among the projects; this is the overview

/** @type {(project: HTMLElement, item: string) => RowKey} */
const keyOf = ({ dataset }, item) => [dataset.student ?? "", dataset.id ?? "", item];

const criteria = () =>
    allKeys()
        .filter(([student, id]) => !student && !id)
        .map((key) => ({ name: key[2], most: Number(entryOf(key).points), key }));

/** @type {(points: string, least: number, most: number) => boolean} */
const isWithin = (points, least, most) =>
    points === "" || (Number(points) >= least && Number(points) <= most);

/** @param {HTMLElement} project */
function standing(project) {
    const adjustment = entryOf(keyOf(project, "")).points;
    let total = Number(project.dataset.exercises) + Number(adjustment);
    let isValid = isWithin(adjustment, -MOST_POINTS, MOST_POINTS);
    let isScored = known.length > 0;
    for (const { name, most } of known) {
        const { points } = entryOf(keyOf(project, name));
        total += Number(points);
        isValid &&= isWithin(points, 0, most);
        isScored &&= points !== "";
    }
    return { total: Math.max(0, Math.round(100 * total) / 100), isValid, isScored };
}

let known = criteria();
const chooser = make("select", { ariaLabel: say("Student", "学生") });
const progress = make("span", { className: "soft" });
const notice = make("p", { className: "notice", role: "status" });
const sum = make("p", { className: "sum" });
const card = make("aside", { className: "card scores" });

function showStanding() {
    const all = projects.map(standing);
    chooser.replaceChildren(
        new Option(say("The class at a glance", "クラス全体")),
        ...all.map(({ isValid, isScored }, index) => {
            const name = projects[index]?.querySelector("h3")?.textContent;
            return new Option(`${index + 1}. ${name} ${isValid ? (isScored ? "✓" : "") : "!"}`);
        }),
    );
    chooser.selectedIndex = current + 1;
    const scored = all.filter(({ isScored, isValid }) => isScored && isValid).length;
    progress.textContent = `${say("Scored", "採点済み")} ${scored} / ${projects.length}`;
    const full = known.reduce((total, { most }) => total + most, Number(course.exercises));
    const own = all[current];
    sum.textContent = own?.isValid
        ? `${say("Total", "合計")} ${own.total} / ${full}`
        : say("A score is out of range.", "範囲外の点数があります。");
    sum.classList.toggle("flags", !own?.isValid);
    const { unsaved, unmarked } = countEdits();
    if (unsaved > 0)
        notice.textContent = isRemembered
            ? say(
                  "Your changes are kept in this browser, but are not yet saved as a file.",
                  "入力はこのブラウザーに残りますが、ファイルにはまだ保存していません。",
              )
            : say(
                  "This browser keeps nothing, so save before you leave the page.",
                  "このブラウザーには入力が残りません。ページを離れる前に保存してください。",
              );
    else if (unmarked > 0)
        notice.textContent = say(
            `Move the saved file to ${course.path}, and run kado mark again.`,
            `保存したファイルを ${course.path} に移して、もう一度 kado mark を実行してください。`,
        );
    else notice.textContent = "";
}

/** @type {(words: string, key: RowKey, least: number, most: number) => HTMLElement} */
function pointsField(words, key, least, most) {
    const input = make("input", { inputMode: "decimal", value: entryOf(key).points });
    const check = () => {
        input.ariaInvalid = `${!isWithin(entryOf(key).points, least, most)}`;
    };
    input.oninput = () => {
        const points = input.value.normalize("NFKC").replace(/[ー−]/, "-").replace(/[。,]/, ".");
        amend(key, { points: points.trim() });
        check();
        showStanding();
    };
    check();
    const outOf = make("span", { className: "soft" }, least === 0 ? `/ ${most}` : "±");
    const title = entryOf(["", "", key[2]]).comment;
    return make("label", { title }, make("span", {}, words), input, outOf);
}

/** @param {ReturnType<typeof criteria>[number]} criterion */
function removeCriterion({ name }) {
    const keys = allKeys().filter((key) => key[2] === name);
    const question = say(
        `Remove "${name}", and the scores that have been given for it?`,
        `「${name}」と、その項目に入力した点数を削除しますか?`,
    );
    if (keys.length > 1 && !confirm(question)) return;
    for (const key of keys) amend(key, { points: "", comment: "" });
    showCard(true);
}

/** @param {boolean} isOpen */
function criteriaEditor(isOpen) {
    const name = make("input", { required: true, placeholder: say("Criterion", "項目名") });
    const most = make("input", {
        type: "number",
        required: true,
        min: "0.5",
        max: `${MOST_POINTS}`,
        step: "any",
        placeholder: say("Out of", "満点"),
    });
    const form = make("form", {}, name, most, make("button", {}, say("Set", "設定")));
    name.oninput = () => {
        const typed = name.value.trim().normalize("NFKC").toLowerCase();
        const isTaken = [...`${course.names}`.split(" "), ...known.map((other) => other.name)].some(
            (other) => other.normalize("NFKC").toLowerCase() === typed,
        );
        const isChange = known.some((other) => other.name === name.value.trim());
        const isFine = isChange || (!isTaken && known.length < MOST_CRITERIA);
        name.setCustomValidity(
            isFine ? "" : say("It cannot be added.", "この項目は追加できません。"),
        );
    };
    form.onsubmit = (event) => {
        event.preventDefault();
        amend(["", "", name.value.trim()], { points: most.value });
        showCard(true);
        card.querySelector("form")?.querySelector("input")?.focus();
    };
    return make(
        "details",
        { open: isOpen },
        make("summary", {}, say("Criteria, for the whole class", "評価項目 (クラス共通)")),
        ...known.map((criterion) =>
            make(
                "p",
                {},
                make("span", {}, `${criterion.name} (${criterion.most})`),
                button(say("Remove", "削除"), () => removeCriterion(criterion)),
            ),
        ),
        form,
    );
}

/** @param {boolean} isEditing the criteria */
function showCard(isEditing) {
    known = criteria();
    const project = projects[current];
    showStanding();
    if (!project) return;
    const whole = keyOf(project, "");
    const comment = make("textarea", { rows: 6, value: entryOf(whole).comment });
    comment.oninput = () => {
        amend(whole, { comment: comment.value });
        showStanding();
    };
    const earned = `${say("Exercises", "演習")} ${project.dataset.exercises} / ${course.exercises}`;
    card.replaceChildren(
        make("p", { className: "soft", hidden: course.exercises === "0" }, earned),
        ...known.map(({ name, most }) => pointsField(name, keyOf(project, name), 0, most)),
        pointsField(say("Bonus or penalty", "加点・減点"), whole, -MOST_POINTS, MOST_POINTS),
        sum,
        make(
            "label",
            { className: "comment" },
            say("Comment to the student", "学生へのコメント"),
            comment,
        ),
        criteriaEditor(isEditing || known.length === 0),
    );
    project.append(card);
}

function stopGames() {
    for (const frame of document.querySelectorAll("iframe")) frame.remove();
}

/**
 * With no `allow-same-origin`, the game's page can reach neither this one nor its storage.
 * @param {HTMLElement} start
 */
function play(start) {
    stopGames();
    const frame = make("iframe", { title: say("The game", "ゲーム"), allow: "fullscreen" });
    frame.sandbox.add("allow-scripts");
    frame.src = start.dataset.game ?? "";
    frame.onload = () => frame.focus();
    start.after(frame);
}

function follow() {
    stopGames();
    current = projects.findIndex(({ id }) => `#${id}` === location.hash);
    for (const [index, project] of projects.entries()) project.hidden = index !== current;
    document.body.dataset.view = current < 0 ? "class" : "student";
    showCard(false);
    if (current >= 0 && known.length > 0) card.querySelector("input")?.select();
    else if (current >= 0) chooser.focus();
    scrollTo(0, 0);
}

/** @param {number} index */
function go(index) {
    if (index < -1 || index >= projects.length) return;
    history.pushState(null, "", `#${projects[index]?.id ?? ""}`);
    follow();
}

/** @param {unknown} key */
function turn(key) {
    const step = key === "PageDown" ? 1 : key === "PageUp" ? -1 : 0;
    if (step !== 0) go(current + step);
    return step !== 0;
}

function save() {
    const wrong = projects.findIndex((project) => !standing(project).isValid);
    if (wrong >= 0) {
        go(wrong);
        notice.textContent = say(
            "Nothing was saved. Mend this student's score first.",
            "保存していません。先に、この学生の点数を直してください。",
        );
        return;
    }
    const href = URL.createObjectURL(new Blob([saveSheet()], { type: "text/csv" }));
    make("a", { href, download: "corrections.csv" }).click();
    showStanding();
}

chooser.onchange = () => go(chooser.selectedIndex - 1);
document.body.prepend(
    make(
        "nav",
        {},
        button(say("‹ Previous (PgUp)", "‹ 前へ (PgUp)"), () => go(current - 1)),
        chooser,
        button(say("Next student (PgDn) ›", "次の学生 (PgDn) ›"), () => go(current + 1), "main"),
        progress,
        notice,
        button(say("Save corrections.csv", "corrections.csv を保存"), save),
    ),
);
for (const start of document.querySelectorAll("button"))
    if (start.dataset.game) start.onclick = () => play(start);
addEventListener("keydown", (event) => {
    if (!event.isComposing && !event.ctrlKey && turn(event.key)) event.preventDefault();
});
addEventListener("message", ({ source, data }) => {
    if (source && source === document.querySelector("iframe")?.contentWindow) turn(data);
});
addEventListener("storage", () => {
    recall();
    showCard(false);
});
addEventListener("beforeunload", (event) => {
    if (!isRemembered && countEdits().unsaved > 0) event.preventDefault();
});
addEventListener("hashchange", follow);
follow();
