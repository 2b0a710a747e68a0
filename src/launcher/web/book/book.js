// The book: #book is its contents, #book=NAME a chapter, and at=2.5 half way down its section 2.
import { fromBase64, unzipped } from "../../../platform/wasi/wasm.js";
import { all, make, recall, remember, say } from "./elements.js";
import { closeFigures, openFigures } from "./figures.js";
import { makeGlossary, makeSearch } from "./lookup.js";
import { openPredictions, passPredictions } from "./predictions.js";

/** @typedef {import("./lookup.js").Edition} Edition */
/** @typedef {import("./elements.js").Look} Look */

const GLOSSARY = "glossary";
const READING_LINE = 70; // CSS pixels from the top of the window, under the bar
const SETTLING_MS = 300;

/** @type {Record<string, string> | null} each language, and the font, in base64; none with a game */
const packed = JSON.parse(document.getElementById("book-files")?.textContent || "null");
/** @type {Map<string, Edition>} */
const editions = new Map();
const holder = make("div", { id: "book" });
/** @type {{name: string, look: Look, article: HTMLElement, keep: (address: string) => void} | undefined} */
let shown;
let turn = 0;

export const isBook = (/** @type {string} */ address) =>
    packed !== null && /^book($|[=&])/.test(address);

/** @param {string} language */
async function editionIn(language) {
    if (editions.size === 0)
        document.fonts.add(new FontFace("formulas", fromBase64(packed?.font ?? "")));
    if (!editions.has(language))
        editions.set(language, await unzipped(packed?.[language] ?? "").json());
    return /** @type {Edition} */ (editions.get(language));
}

/** @type {(name: string, look: Look, place?: number) => string} without its # */
function bookAddress(name, { language, dark }, place = 0) {
    const words = [name ? `book=${name}` : "book", `lang=${language}`];
    return [...words, `theme=${dark ? "dark" : "light"}`, ...(place ? [`at=${place}`] : [])].join(
        "&",
    );
}

/** Where each section that can be seen begins, down the page; and where the last ends. */
function sectionTops(/** @type {HTMLElement} */ article) {
    const headings = all(article, ":scope > :is(h1, h2):not(.unreached)");
    const tops = headings.map((heading) => heading.getBoundingClientRect().top + scrollY);
    return [...tops, article.getBoundingClientRect().bottom + scrollY];
}

/** It means the same in both languages, and at any width. */
function presentPlace(/** @type {HTMLElement} */ article) {
    const tops = sectionTops(article);
    const line = scrollY + READING_LINE;
    const section = tops.slice(0, -1).filter((top) => top <= line).length - 1;
    const [top = 0, end = 0] = tops.slice(section);
    const share = Math.min(0.999, (line - top) / (end - top));
    return section < 0 || scrollY === 0 ? 0 : Number((section + share).toFixed(3));
}

/** @type {(article: HTMLElement, place: number) => void} */
function goToPlace(article, place) {
    const heading = all(article, ":scope > :is(h1, h2)")[Math.floor(place)];
    if (!place || !heading) return scrollTo(0, 0);
    passPredictions(article, heading);
    const [top = 0, end = 0] = sectionTops(article).slice(Math.floor(place));
    scrollTo(0, top + (place % 1) * (end - top) - READING_LINE + 1);
}

function keepPlace() {
    if (!shown) return;
    const place = presentPlace(shown.article);
    shown.keep(bookAddress(shown.name, shown.look, place));
    if (shown.article.dataset.chapter) remember("place", `${shown.name} ${place}`);
}

let settling = 0;
addEventListener("scroll", () => {
    clearTimeout(settling);
    settling = window.setTimeout(keepPlace, SETTLING_MS);
});
addEventListener("beforeprint", () => {
    for (const answer of all(holder, "details:not([open]):not(.sections)")) {
        answer.setAttribute("open", "");
        addEventListener("afterprint", () => answer.removeAttribute("open"), { once: true });
    }
});

/** @type {(edition: Edition, link: import("./lookup.js").Linker) => HTMLElement} */
function makeContents(edition, link) {
    const article = make("article", { className: "contents", innerHTML: edition.contents });
    const [name, place] = (recall("place") ?? "").split(" ");
    const last = edition.chapters.find((chapter) => chapter.name === name);
    const [next, words] = last
        ? [
              link(last.name, Number(place)),
              say(`Go on with: ${last.title}`, `続きを読む: ${last.title}`),
          ]
        : [link(edition.chapters[0]?.name ?? "", 0), say("Begin reading", "読み始める")];
    const begin = make("p", {}, make("a", { className: "begin", href: next }, words));
    article.querySelector("h2")?.before(begin, makeSearch(edition, link));
    const glossary = make("a", { href: link(GLOSSARY, 0) }, say("Glossary", "用語集"));
    all(article, ":scope > ul")
        .at(-1)
        ?.append(make("li", {}, glossary));
    return article;
}

/** @type {(edition: Edition, index: number, link: import("./lookup.js").Linker) => HTMLElement} */
function makeChapter({ chapters }, index, link) {
    const { name = "", html = "" } = chapters[index] ?? {};
    const article = make("article", { innerHTML: html });
    article.dataset.chapter = name;
    const sections = all(article, ":scope > h2").map((heading, i) =>
        make("li", {}, make("a", { href: link(name, i + 1) }, heading.textContent ?? "")),
    );
    const summary = make("summary", {}, say("In this chapter", "この章の内容"));
    const list = make("details", { className: "sections" }, summary, make("ol", {}, ...sections));
    article.querySelector("h1")?.after(list);

    /** @type {(offset: number, rel: string, label: string) => HTMLElement[]} */
    const neighbour = (offset, rel, label) => {
        const other = chapters[index + offset];
        const small = make("small", {}, label);
        return other ? [make("a", { rel, href: link(other.name, 0) }, small, other.title)] : [];
    };
    const previous = neighbour(-1, "prev", say("Previous", "前の章"));
    article.append(make("footer", {}, ...previous, ...neighbour(1, "next", say("Next", "次の章"))));
    return article;
}

/** @type {(edition: Edition, name: string, link: import("./lookup.js").Linker) => HTMLElement} */
function makePage(edition, name, link) {
    const index = edition.chapters.findIndex((chapter) => chapter.name === name);
    if (index >= 0) return makeChapter(edition, index, link);
    if (name === GLOSSARY) {
        const title = make("h1", {}, say("Glossary", "用語集"));
        return make("article", {}, title, makeGlossary(edition, link));
    }
    const contents = makeContents(edition, link);
    const missing = say(
        `The book has no chapter called "${name}".`,
        `「${name}」という章はありません。`,
    );
    if (name) contents.prepend(make("p", { role: "alert" }, missing));
    return contents;
}

/** A formula that is a little too wide for a phone shrinks. Past that, it scrolls. */
function fitFormulas() {
    const formulas = all(holder, 'math[display="block"]');
    for (const formula of formulas) formula.style.fontSize = "";
    const shares = formulas.map((each) => each.clientWidth / each.scrollWidth);
    for (const [i, share] of shares.entries())
        if (share < 1)
            formulas[i]?.style.setProperty("font-size", `${Math.max(0.75, 1.04 * share)}em`);
}
new ResizeObserver(() => requestAnimationFrame(fitFormulas)).observe(holder);

/** The book's own bar. A change of language or theme keeps the place. */
function makeBar(/** @type {string} */ name, /** @type {Look} */ look) {
    /** @type {(label: string, changed: Look) => HTMLElement} */
    const change = (label, changed) => {
        const onclick = () => {
            const address = bookAddress(name, changed, shown ? presentPlace(shown.article) : 0);
            if (shown) openBook(address, shown.keep);
        };
        return make("button", { onclick }, label);
    };
    const menu = `#lang=${look.language}&theme=${look.dark ? "dark" : "light"}`;
    return make(
        "header",
        {},
        make("a", { href: menu }, say("Lessons", "レッスン")),
        make("a", { href: `#${bookAddress("", look)}` }, say("Contents", "目次")),
        change(say("日本語", "English"), {
            ...look,
            language: look.language === "ja" ? "en" : "ja",
        }),
        change(look.dark ? say("Light", "明るく") : say("Dark", "暗く"), {
            ...look,
            dark: !look.dark,
        }),
    );
}

export function closeBook() {
    turn++;
    clearTimeout(settling);
    if (shown?.article.dataset.chapter)
        remember("place", `${shown.name} ${presentPlace(shown.article)}`);
    shown = undefined;
    closeFigures();
    holder.remove();
}

/** As the page looks now, or as the browser prefers if it has only just opened. */
function presentLook() {
    const { lang, dataset } = document.documentElement;
    const language = dataset.mode === "loading" ? navigator.language.slice(0, 2) : lang;
    return { language, dark: dataset.dark === "true" };
}

/**
 * The bar's link leads to the chapter of the lesson that is open, or else to the contents.
 * @param {HTMLAnchorElement} link
 */
export function listenToBookLink(link) {
    link.onpointerdown =
        link.onfocus =
        link.onclick =
            () => {
                const name = /^#([a-z-]+)(&|$)/.exec(location.hash)?.[1];
                link.href =
                    name && document.documentElement.dataset.mode === "lesson"
                        ? `#book=${name}`
                        : "#book";
            };
}

/**
 * @param {string} address
 * @param {(address: string) => void} keep is given the address whenever the place changes
 */
export async function openBook(address, keep) {
    const usual = presentLook();
    const options = new URLSearchParams(address);
    const language = options.get("lang")?.toLowerCase() ?? usual.language;
    const dark = options.has("theme") ? options.get("theme") === "dark" : usual.dark;
    /** @type {Look} */
    const look = { language: language === "ja" ? "ja" : "en", dark };
    const name = options.get("book")?.toLowerCase() ?? "";
    const mine = ++turn;
    const edition = await editionIn(look.language);
    if (mine !== turn) return; // the reader has gone elsewhere meanwhile
    closeBook();

    const root = document.documentElement;
    root.lang = look.language;
    Object.assign(root.dataset, { mode: "book", dark });
    /** @type {import("./lookup.js").Linker} */
    const link = (chapter, place) => `#${bookAddress(chapter, look, place)}`;
    const article = makePage(edition, name, link);
    for (const to of all(article, "a[data-chapter]"))
        to.setAttribute("href", link(to.dataset.chapter ?? "", 0));
    // A link leaves the place in this entry of the history, for Back to return to.
    holder.onpointerdown = holder.onkeydown = keepPlace;
    holder.replaceChildren(makeBar(name, look), article);
    document.body.append(holder);
    document.title = `Kadobounce: ${article.querySelector("h1")?.textContent}`;
    openFigures(article, look);
    openPredictions(article, name);
    shown = { name, look, article, keep };
    goToPlace(article, Number(options.get("at")));
    keepPlace();
}
