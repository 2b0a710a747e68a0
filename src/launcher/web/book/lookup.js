// Finding things in the book: the search on its contents page, and its glossary.
import { all, make, say } from "./elements.js";

/**
 * The book in one language, as scripts/book/web.py makes it.
 * @typedef {object} Edition
 * @property {string} contents
 * @property {{name: string, title: string, html: string}[]} chapters
 */
/** @typedef {(chapter: string, section: number) => string} Linker makes an address */
/** @typedef {{name: string, title: string, index: number, heading: string, parts: Element[]}} Section */

const MOST_FOUND = 40;
const AROUND = 50; // letters on each side of a match

/** @type {WeakMap<Edition, Section[]>} */
const read = new WeakMap();

/** @param {Edition} edition */
function sectionsOf(edition) {
    const sections = read.get(edition) ?? [];
    for (const { name, title, html } of read.has(edition) ? [] : edition.chapters) {
        let index = 0;
        for (const part of make("template", { innerHTML: html }).content.children) {
            if (part.matches("h1, h2"))
                sections.push({
                    name,
                    title,
                    index: index++,
                    heading: `${part.textContent}`,
                    parts: [],
                });
            sections.at(-1)?.parts.push(part);
        }
    }
    read.set(edition, sections);
    return sections;
}

/** Full-width letters match their ASCII twins, in any case. */
const folded = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();

/** @type {(edition: Edition, wanted: string, link: Linker) => HTMLElement[]} */
function find(edition, wanted, link) {
    return sectionsOf(edition).flatMap(({ name, title, index, heading, parts }) => {
        const text = parts.map((part) => part.textContent?.normalize("NFKC")).join(" ");
        const at = text.toLowerCase().indexOf(wanted);
        if (at < 0) return [];
        const end = at + wanted.length;
        const where = make(
            "a",
            { href: link(name, index) },
            index ? `${title}: ${heading}` : title,
        );
        const before = `…${text.slice(Math.max(0, at - AROUND), at)}`;
        const match = make("mark", {}, text.slice(at, end));
        const words = make("p", {}, before, match, `${text.slice(end, end + AROUND)}…`);
        return [make("li", {}, where, words)];
    });
}

/** @param {number} found sections */
function howMany(found) {
    if (found === 0) return say("Nothing in the book matches.", "見つかりませんでした。");
    const matches = say(
        found === 1 ? "One section matches." : `${found} sections match.`,
        `${found} 件見つかりました。`,
    );
    const cut = say(
        ` The first ${MOST_FOUND} are shown.`,
        `最初の ${MOST_FOUND} 件を表示しています。`,
    );
    return found > MOST_FOUND ? matches + cut : matches;
}

/** @type {(edition: Edition, link: Linker) => HTMLElement} */
export function makeSearch(edition, link) {
    const label = say("Search the book", "本の中を検索");
    const box = make("input", { type: "search", placeholder: label, ariaLabel: label });
    const count = make("p", { role: "status" });
    const list = make("ul");
    box.oninput = () => {
        const wanted = folded(box.value).trim();
        const found = wanted ? find(edition, wanted, link) : [];
        count.textContent = wanted && howMany(found.length);
        list.replaceChildren(...found.slice(0, MOST_FOUND));
    };
    return make("div", { className: "search", role: "search" }, box, count, list);
}

/**
 * Every chapter's table of terms. A term that is in several is given as it is first met.
 * @type {(edition: Edition, link: Linker) => HTMLElement}
 */
export function makeGlossary(edition, link) {
    /** @type {Map<string, HTMLElement[]>} */
    const entries = new Map();
    for (const { name, title, parts } of sectionsOf(edition)) {
        const tables = parts.filter((part) => part.matches(".terms"));
        for (const row of tables.flatMap((table) => all(table, "tbody tr"))) {
            const [term = [], twin = [], meaning = []] = all(row, "td").map((cell) => [
                ...cell.cloneNode(true).childNodes,
            ]);
            const key = folded(row.firstElementChild?.textContent ?? "");
            const chapter = make("a", { href: link(name, 0) }, title);
            const named = make("dt", {}, ...term, " ", make("small", {}, ...twin));
            if (!entries.has(key))
                entries.set(key, [named, make("dd", {}, ...meaning, " ", chapter)]);
        }
    }
    const order = new Intl.Collator(document.documentElement.lang).compare;
    return make(
        "dl",
        {},
        ...[...entries.keys()].sort(order).flatMap((key) => entries.get(key) ?? []),
    );
}
