// A prediction hides the rest of its chapter until the reader has answered.
import { all, make, recall, remember, say } from "./elements.js";

/** @param {HTMLElement} chapter */
function hideUnreached(chapter) {
    let reached = true;
    for (const part of chapter.children) {
        part.classList.toggle("unreached", !reached);
        reached &&= !part.matches(".prediction:not(.answered)");
    }
}

/**
 * For a link to a place further on. The predictions before it can still be answered.
 * @param {HTMLElement} chapter
 * @param {Element} place
 */
export function passPredictions(chapter, place) {
    for (const part of chapter.children) {
        if (part === place) break;
        if (part.matches(".prediction")) part.classList.add("answered");
    }
    hideUnreached(chapter);
}

/**
 * @param {HTMLElement} chapter
 * @param {string} name
 */
export function openPredictions(chapter, name) {
    for (const [number, quote] of all(chapter, "blockquote:has(.reply)").entries()) {
        const key = `${name}/prediction-${number}`;
        const answer = make("p", { className: "answer", role: "status" });
        const choices = all(quote, "li").map((item, index) => {
            const reply = /** @type {HTMLElement} */ (item.querySelector(".reply"));
            reply.remove();
            const choice = make("button", {}, ...item.childNodes);
            choice.onclick = () => {
                for (const other of choices)
                    other.setAttribute("aria-pressed", `${other === choice}`);
                quote.dataset.right = `${reply.firstChild?.nodeName === "STRONG"}`;
                quote.classList.add("answered");
                answer.replaceChildren(reply);
                remember(key, `${index}`);
                hideUnreached(chapter);
            };
            item.append(choice);
            return choice;
        });
        answer.append(
            say("Choose one, and the chapter goes on.", "1 つ選ぶと、続きが表示されます。"),
        );
        quote.classList.add("prediction");
        quote.append(answer);
        choices[Number(recall(key) ?? -1)]?.click();
    }
    hideUnreached(chapter);
}
