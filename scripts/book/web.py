"""Turns the book into HTML with pandoc, and packs each language for the web page."""

import argparse
import dataclasses
import gzip
import hashlib
import html
import json
import logging
import re
import subprocess
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import drawing
from chapter import BOOK, LANGUAGES, MARKDOWN, chapter_names, chapter_text, read_figure
from formulas import typeset
from page import cut_font, in_base64

FIGURE = re.compile(r'<p><img src="([^"]*)"(?: title="([^"]*)")? alt="([^"]*)" />(.*?)</p>', re.S)
REPLY = re.compile(r"^\[\^([^\]]+)\]: *(.*(?:\n(?!\[\^).+)*)", re.M)
# The page's name for each of the diagrams' inks, which follows its theme.
INKS = {
    drawing.BLACK: "ink",
    drawing.GRAY: "gray",
    drawing.FAINT: "faint",
    drawing.PAPER: "paper",
    drawing.BLUE: "lit",
    drawing.ORANGE: "orange",
    drawing.GREEN: "green",
    drawing.PURPLE: "purple",
    drawing.YELLOW: "yellow",
}


def convert(markdown: str, cache: Path) -> str:
    """pandoc takes half a second over a chapter, so what it has made is kept."""
    kept = cache / hashlib.sha256(markdown.encode()).hexdigest()
    if not kept.exists():
        command = ["pandoc", f"--from={MARKDOWN}", "--mathml", "--wrap=none", "--fail-if-warnings"]
        kept.write_bytes(subprocess.check_output(command, input=markdown.encode()))
    return kept.read_text(encoding="utf-8")


def flush_left(listing: re.Match[str]) -> str:
    return listing[1] + textwrap.dedent(listing[2])


def prepared(markdown: str) -> str:
    """Each reply goes to its choice, and a listing's source to an element around it."""
    replies = {name: " ".join(words.split()) for name, words in REPLY.findall(markdown)}
    text = REPLY.sub("", markdown)
    for name, words in replies.items():
        text = text.replace(f"[^{name}]", f'<span class="reply">{words}</span>')
    text = re.sub(r"(?<=^```c)(.*\n)((?:.*\n)*?)(?=```$)", flush_left, text, flags=re.M)
    quoted = r'<div data-source="\1">\n\n```c\n\2```\n\n</div>'
    return re.sub(r"^```c (\S+)\n(.*?)^```$", quoted, text, flags=re.M | re.S)


def address_of(words: list[str]) -> str:
    """`gravity --set g=1` is `gravity&set=g=1`."""
    joined = (f"&{word[2:]}" if word.startswith("--") else f"={word}" for word in words[1:])
    return words[0] + "".join(word[0] + quote(word[1:], safe="=,/") for word in joined)


def figure_element(found: re.Match[str], language: str) -> str:
    source, line, description, caption = found.groups()
    caption = f"<figcaption>{caption.strip()}</figcaption>"
    if line:
        figure = read_figure(html.unescape(line))
        plan = dataclasses.asdict(figure) | {"address": address_of(figure.words), "words": None}
        data = f'data-plan="{html.escape(json.dumps(plan))}" data-description="{description}"'
        return f"<figure {data}>{caption}</figure>"
    svg = (BOOK / language / source).read_text(encoding="utf-8")
    for colour, name in INKS.items():
        svg = svg.replace(f'"{colour}"', f'"var(--{name})"')
    named = rf'role="img" aria-label="{description.replace(chr(92), "")}" style="--width:\1"'
    svg = re.sub(r'xmlns="[^"]*" width="(\d+)"', named, svg, count=1)
    return f"<figure>{svg}{caption}</figure>"


def page_of(markdown: str, language: str, cache: Path) -> str:
    page = convert(prepared(markdown), cache)
    page = FIGURE.sub(lambda found: figure_element(found, language), page)
    page = re.sub(r'href="(?:en/|ja/)?([a-z-]+)\.md"', r'data-chapter="\1"', page)
    page = page.replace("<table>", '<div class="table"><table>').replace(
        "</table>", "</table></div>"
    )
    page = re.sub(r'<!-- terms -->\s*<div class="table"', '<div class="table terms"', page)
    unneeded = r'<!--.*?-->|<annotation\b.*?</annotation>|</?semantics>| xmlns="[^"]*"| id="[^"]*"'
    return typeset(re.sub(unneeded + r'|<a href="#cb[^>]*></a>', "", page, flags=re.S))


def edition(language: str, cache: Path) -> dict[str, object]:
    def chapter(number: int, name: str) -> dict[str, str]:
        markdown = chapter_text(name, language)
        page = page_of(markdown, language, cache)
        label = f"第 {number} 章" if language == "ja" else f"Chapter {number}"
        if name != "reference":
            page = page.replace("<h1>", f"<h1><small>{label} </small>", 1)
        return {"name": name, "title": markdown.split("\n")[0].removeprefix("# "), "html": page}

    names = [name for name in chapter_names() if (BOOK / language / f"{name}.md").exists()]
    with ThreadPoolExecutor(4) as pool:
        chapters = list(pool.map(chapter, range(1, len(names) + 1), names))
    contents = (BOOK / ("README.ja.md" if language == "ja" else "README.md")).read_text("utf-8")
    contents = re.sub(r"^\[.*\]\(README.*\)$", "", contents, flags=re.M)
    return {"contents": page_of(contents, language, cache), "chapters": chapters}


def formulas_font(path: Path, pages: str) -> bytes:
    """With the characters that the formulas need and no others, as WOFF2."""
    formulas = html.unescape("".join(re.findall(r"<math\b.*?</math>", pages)))
    # A browser sets a lone letter in the italic that Unicode keeps for mathematics.
    italics = {*range(0x1D434, 0x1D468), *range(0x1D6E2, 0x1D71C), 0x210E}
    return cut_font(path, {*map(ord, formulas + "√"), *italics})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--font", type=Path, required=True, help="for the formulas")
    parser.add_argument("--out", type=Path, required=True)
    given = parser.parse_args()
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    cache = given.out.parent / "converted"
    cache.mkdir(exist_ok=True)
    texts = {each: json.dumps(edition(each, cache), ensure_ascii=False) for each in LANGUAGES}
    files = {language: gzip.compress(text.encode(), mtime=0) for language, text in texts.items()}
    files["font"] = formulas_font(given.font, "".join(texts.values()))
    given.out.write_text(json.dumps({name: in_base64(data) for name, data in files.items()}))


if __name__ == "__main__":
    main()
