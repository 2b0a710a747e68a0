"""Holds a chapter of the book to the source, to its runs and to its twin in the other language."""

import argparse
import csv
import io
import math
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts/book"))
from chapter import (
    BOOK,
    LANGUAGES,
    MARKDOWN,
    PICTURE,
    chapter_names,
    chapter_text,
    headless,
    read_figure,
)
from listings import FENCE, check_listings, without_comments
from pictures import diagrams_of

COMMENT = re.compile(r"<!--\s*(.*?)\s*-->", re.S)
NUMBER = r"-?\d+(?:\.\d+)?"
CHOICE = re.compile(r"^> [-*] (?:.|\n>  +)*?\[\^([^\]]+)\]$", re.M)
PREDICTION = re.compile(r"(?:^>.*\n)+", re.M)
FORMULA = re.compile(r"\$\$(.*?)\$\$", re.S)


def run(command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise ValueError(f"{shlex.join(command)}: {done.stderr.strip()}")
    return done.stdout


def prose(text):
    return COMMENT.sub("", FENCE.sub("", text))


def numbers_in(text):
    """Without their signs, since a minus may be a subtraction, or be said in words."""
    plain = re.sub(r"(?<=\d)(,|\{,\}|\\,)(?=\d{3}(?!\d))", "", text)
    return set(re.findall(r"\d+(?:\.\d+)?", text + " " + plain))


def columns_of(programs, line):
    """A run's CSV as lists by name; or for a comparison, one of those for each side."""
    table = run([*headless(programs, read_figure(line)), "--csv", "-"])
    keys, *rows = csv.reader(io.StringIO(table))
    compared = (
        "--compare" in line
    )  # then the first column names the side, and a probe may share its key
    sides = {}
    for row in rows:
        side = sides.setdefault(row[0] if compared else None, {})
        for key, value in zip(keys[compared:], row[compared:]):
            side.setdefault(key.replace("-", "_"), []).append(float(value or "nan"))
    sides = [SimpleNamespace(**side) for side in sides.values()]
    return sides if compared else sides[0]


def names_for_checks(programs, chapter, text):
    names = {name: getattr(math, name) for name in dir(math) if name[0] != "_"}
    names["first"] = lambda truths: list(truths).index(True)
    for picture, line in PICTURE.findall(text):
        if line:
            name = Path(picture).stem.removeprefix(chapter + "-").replace("-", "_")
            names[name] = columns_of(programs, line)
    for name, line in re.findall(r"<!--\s*run (\w+):(.*?)-->", text, re.S):
        names[name] = columns_of(programs, line)
    return names


def rounds_to(value, shown):
    return abs(value - float(shown)) <= 0.5000001 * 10 ** -len(shown.partition(".")[2])


def checks_in(section):
    """Each check's numbers and expression, and the paragraph or table that it follows."""
    for comment in COMMENT.finditer(section):
        if comment[1].startswith("check:"):
            above = COMMENT.sub("", section[: comment.start()]).rstrip().split("\n\n")[-1]
            for check in filter(str.strip, comment[1].removeprefix("check:").split(";")):
                found = re.fullmatch(rf"\s*((?:{NUMBER}\s+)+)=(?!=)(.*)", check, re.S)
                yield (found[1].split(), found[2], above) if found else ([], check, above)


def check_numbers(names, english, japanese):
    sections = zip(
        *(re.split(r"^## ", text, flags=re.M) for text in (english, japanese or english))
    )
    for section, twin in sections:
        for shown, expression, above in checks_in(section):
            expression = " ".join(expression.split())
            try:
                value = eval(expression, dict(names))
            except Exception as error:
                yield f"{expression}: {error!r}"
                continue
            values = list(value) if isinstance(value, (list, tuple)) else [value]
            if not shown and value is not True:
                yield f"{expression} is {value}"
            elif shown and (len(values) != len(shown) or not all(map(rounds_to, values, shown))):
                yield f"{expression} is {value}, and not {' '.join(shown)}"
            for number in (each.lstrip("-") for each in shown):
                if number not in numbers_in(above):
                    yield f"{number} is not in the text above its check"
                elif number not in numbers_in(COMMENT.sub("", twin)):
                    yield f"ja: {number} is missing from the section {twin.splitlines()[0]}"


def unchecked_numbers(text):
    checked = {number.lstrip("-") for shown, _, _ in checks_in(text) for number in shown}
    return sorted(n for n in numbers_in(PICTURE.sub("", prose(text))) - checked if "." in n)


def check_figure(programs, line):
    figure = read_figure(line)
    if figure.start > figure.steps:
        yield f"{line}: --from is past --steps"
    figure.steps = 0
    command = headless(programs, figure)
    probes = run([*command, "--csv", "-"]).splitlines()[0].split(",")
    yield from (f"{line}: there is no probe {key}" for key in figure.read if key not in probes)
    if not figure.control:
        return
    if len(figure.values) < 2 or f"--compare {figure.control}=" in line:
        yield f"{line}: a control needs two values or more, of a parameter that is not compared"
    own = run([*command, "--steps=3", "--csv", "-"])
    tried = [
        run([*command, f"--set={figure.control}={value}", "--steps=3", "--csv", "-"])
        for value in figure.values
    ]
    if own not in tried and "--dt" not in line:
        yield f"{line}: the run's own {figure.control} is not among the control's values"


def check_pictures(chapter, language, text):
    diagrams = diagrams_of(chapter)
    pictures = dict(PICTURE.findall(text))
    for name, line in pictures.items():
        path = BOOK / language / name
        if not name.startswith(f"pictures/{chapter}-"):
            yield f"{name} does not begin with the chapter's name"
        elif not line and name not in diagrams:
            yield f"{name} has neither a command line nor a diagram"
        elif not path.exists() or not (
            line or path.read_text("utf-8") == diagrams[name].svg(language)
        ):
            yield f"{name} is missing or stale; run ./run pictures"
    yield from (f"{name} is not used" for name in diagrams if name not in pictures)
    if text.count("![") != len(pictures) or re.search(r"^!\[\]|^!\[.*\)\n\n", text, re.M):
        yield "each picture is used once, begins a paragraph, and has a description and a caption"


def predictions_in(text):
    """For each prediction, whether each of its choices is the right one."""
    replies = dict(re.findall(r"^\[\^([^\]]+)\]: *(.*)", text, re.M))
    choices = (CHOICE.findall(quote) for quote in PREDICTION.findall(text))
    return [[replies.get(each, "?")[:2] == "**" for each in listed] for listed in choices if listed]


def check_markdown(text):
    words = prose(text)
    for link in re.findall(r"(?<!\!)\[[^\[\]^$]*\]\(([^)\s]+)\)", words):
        if not link.startswith("http") and link.removesuffix(".md") not in chapter_names():
            yield f"the link {link} is not to a chapter"
    if any(len(choices) < 2 or sum(choices) != 1 for choices in predictions_in(text)):
        yield "a prediction needs two choices or more, and one reply that begins in bold"
    if shutil.which("pandoc"):
        convert = ["pandoc", f"--from={MARKDOWN}", "--mathml", "--no-highlight"]
        done = subprocess.run(convert, input=text, capture_output=True, encoding="utf-8")
        left = re.sub(r"<(code|math)\b.*?</\1>|<!--.*?-->", "", done.stdout, flags=re.S)
        yield from filter(None, [done.stderr.strip()])
        for mark in re.findall(r".{0,20}(?:\*\*|\$|\[\^).{0,20}", left):
            yield f"Markdown that is not understood: {mark}"


def check_commands(programs, text):
    for kind, block in FENCE.findall(text):
        for line in block.splitlines() if kind == "sh" else []:
            words = shlex.split(line, comments=True)
            if len(words) > 1 and (programs / f"kado-{words[1]}").exists():
                figure = read_figure(shlex.join(words[1:]))
                figure.steps = 1
                run(headless(programs, figure))


def outline(text):
    """What the two languages must share."""
    formulas = (re.sub(r"\\text\{[^}]*\}|\s|[.,]\s*$", "", f) for f in FORMULA.findall(prose(text)))
    return {
        "headings": re.findall(r"^#+ ", prose(text), re.M),
        "figures": PICTURE.findall(text),
        "formulas": list(formulas),
        "listings": [
            (kind, "".join(without_comments(block).split()))
            for kind, block in FENCE.findall(text)
            if kind.split()[:1] in (["c"], ["output"])
        ],
        "predictions": predictions_in(text),
        "questions": [text.count("<details>")],
        "terms": [
            table.count("\n|") for table in re.findall(r"<!-- terms -->\s*?((?:\n\|.*)+)", text)
        ],
    }


def check_twins(english, japanese):
    for (what, ours), theirs in zip(outline(english).items(), outline(japanese).values()):
        if ours != theirs:
            first = next((pair for pair in zip(ours, theirs) if pair[0] != pair[1]), None)
            yield f"the languages differ in their {what}: {first or (len(ours), len(theirs))}"


def word_count(text):
    """A formula counts as one word. Listings, tables and the pictures' descriptions do not count."""
    words = re.sub(r"\$\$.*?\$\$|\$.*?\$", "x", PICTURE.sub("", prose(text)), flags=re.S)
    return len(re.findall(r"\S*\w\S*", re.sub(r"^\|.*", "", words, flags=re.M)))


def check_shape(text):
    shared = outline(text)
    if word_count(text) < 1500:
        yield f"it has only {word_count(text)} words"
    if len(shared["figures"]) < 5 or shared["questions"][0] < 5:
        yield "a chapter has five figures and five questions, or more"
    if not shared["predictions"] or not shared["terms"]:
        yield "a chapter has a prediction and a table of terms"


def check_chapter(programs, chapter, languages):
    texts = {language: chapter_text(chapter, language) for language in languages}
    english, japanese = texts["en"], texts.get("ja")
    for language, text in texts.items():
        for fault in [*check_pictures(chapter, language, text), *check_markdown(text)]:
            yield f"{language}: {fault}"
        check_commands(programs, text)
    if japanese:
        yield from check_twins(english, japanese)
    if chapter != "reference":
        yield from check_shape(english)
    for _, line in PICTURE.findall(english):
        yield from check_figure(programs, line) if line else []
    yield from check_numbers(names_for_checks(programs, chapter, english), english, japanese)
    yield from check_listings(english, programs.parent / "lib", os.environ.get("CC", "cc"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path)
    parser.add_argument("chapter")
    parser.add_argument("--english", action="store_true", help="before the Japanese is written")
    parser.add_argument("--unchecked", action="store_true", help="list numbers with no check")
    given = parser.parse_args()
    languages = ["en"] if given.english else LANGUAGES
    faults = 0
    for fault in check_chapter(given.programs.resolve(), given.chapter, languages):
        print(fault)
        faults += 1
    english = chapter_text(given.chapter, "en")
    if given.unchecked:
        print("Unchecked:", *unchecked_numbers(english))
    print(f"{given.chapter}: {word_count(english)} words, {faults} faults")
    return faults > 0


if __name__ == "__main__":
    sys.exit(main())
