"""Holds a week of the term to its runs, its compiler and its ninety minutes."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "book"))
from check import check_numbers, columns_of, names_for_checks
from chapter import LANGUAGES, ROOT
from listings import STRICT, check_program, compile_faults

TERM = ROOT / "assets/term"
LAST_WEEK = 15  # which has no live coding and no lab
WORDED = ("title", "slide", "text", "stop", "ask", "note")
# What a headless run does not need, and a figure's reader would take for its own.
ONLY_FOR_A_SLIDE = re.compile(r" --paused\b")
CHOICE = re.compile(r"[A-Z]\.")  # those just above a question appear with it


def statements(text):
    """Each is its line's number, its keyword, its words, its Japanese, and its checks."""
    found = []
    for number, line in enumerate(text.splitlines(), 1):
        keyword, _, words = line.strip().partition(" ")
        if keyword == "ja":
            found[-1][3] = words
        elif words.startswith("check:") and keyword == "#":
            found[-1][4].append(words)
        elif keyword and keyword[0] != "#":
            found.append([number, keyword, words, "", []])
    return found


def slides_of(text):
    slides = []
    for statement in statements(text):
        if statement[1] == "slide":
            slides.append([])
        if slides:
            slides[-1].append(statement)
    return slides


def check_slide(programs, slide):
    names = names_for_checks(programs, "", "")
    line = next((words for _, keyword, words, *_ in slide if keyword == "run"), "")
    steps = [int(words.split()[0]) for _, keyword, words, *_ in slide if keyword in ("stop", "ask")]
    checks = " ".join(check for *_, listed in slide for check in listed)
    if line and re.search(r"\brun\b", checks):
        last = max([0, *steps, *map(int, re.findall(r"[\[:](\d+)\]", checks))])
        names["run"] = columns_of(programs, f"{ONLY_FOR_A_SLIDE.sub('', line)} --steps {last}")
    if not any(keyword == "note" for _, keyword, *_ in slide):
        yield f"line {slide[0][0]}: the slide has no note"
    for number, keyword, words, japanese, listed in slide:
        shown = words.partition(" ")[2] if keyword in ("stop", "ask") else words
        prose = re.sub(r"`[^`]*`", "", shown)
        if (
            keyword in WORDED
            and not japanese
            and re.search(r"[a-z]{2,} [a-z]{3,} [a-z]{2,}", prose)
        ):
            yield f"line {number}: it has no Japanese"
        if keyword == "stop" and line and not listed and re.search(r"\d\.\d|\d\d", prose):
            yield f"line {number}: a number at a stop of a run has no check"
        for check in listed:
            faults = check_numbers(names, f"{shown}\n<!-- {check} -->", japanese or shown)
            yield from (f"line {number}: {fault}" for fault in faults)


def check_lecture(programs, week):
    path = TERM / f"{week}/lecture.txt"
    slides = slides_of(path.read_text("utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        command = [programs / "kado", "lecture", path, "--notes", Path(folder, "notes.html")]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
    yield from done.stderr.splitlines()
    for slide in slides if done.returncode == 0 else []:
        yield from check_slide(programs, slide)
    keywords = [keyword for slide in slides for _, keyword, *_ in slide]
    if week != LAST_WEEK and (keywords.count("ask") < 3 or not {"listing", "code"} & {*keywords}):
        yield "a lecture has three questions or more, and some code"


def check_programs(programs, week):
    compiler = os.environ.get("CC", "cc")
    paths = sorted((TERM / str(week)).glob("*.c"))
    if week != LAST_WEEK and not {"live-1.c", "live-3.c", "lab-answer.c"} <= {
        p.name for p in paths
    }:
        yield "a week has three stages of live coding or more, and the lab's answer"
    for path in paths:
        code = path.read_text("utf-8")
        if "int main(" in code:
            faults = check_program(code, None, programs.parent / "lib", compiler)
        else:
            faults = compile_faults([compiler, *STRICT, "-fsyntax-only", "-xc", "-"], code)
        yield from (f"{path.name}: {fault}" for fault in faults)
        for language in LANGUAGES:
            if f"(../{path.name})" not in (TERM / f"{week}/{language}/plan.md").read_text("utf-8"):
                yield f"{language}/plan.md does not show {path.name}"


def check_pages(week):
    for name in ("plan.md", "sheet.md"):
        paths = [TERM / f"{week}/{language}/{name}" for language in LANGUAGES]
        texts = [path.read_text("utf-8") for path in paths]
        minutes = [list(map(int, re.findall(r"^\| *(\d+) *\|", text, re.M))) for text in texts]
        if name == "plan.md" and (sum(minutes[0]) != 90 or minutes[0] != minutes[1]):
            yield f"the plans' minutes are {minutes}, and must be the same and add up to 90"
        if len({tuple(re.findall(r"^#+ ", text, re.M)) for text in texts}) > 1:
            yield f"the two {name} differ in their headings"
        for path, text in zip(paths, texts):
            for link in re.findall(r"\]\((?!http)([^)#]+)\)", text):
                if not (path.parent / link).exists() or (name == "sheet.md" and "answer" in link):
                    yield f"{path}: the link {link} leads nowhere, or to an answer"


def make_sheet(programs, week, language, sheet):
    """The last stop of each slide, as a projector shows it. It needs ImageMagick."""
    path = TERM / f"{week}/lecture.txt"
    stop = 0
    with tempfile.TemporaryDirectory() as folder:
        for slide in slides_of(path.read_text("utf-8")):
            kinds = " ".join(
                "choice" if kind == "text" and CHOICE.match(words) else kind
                for _, kind, words, *_ in slide
            )
            stop += max(1, len(re.findall(r"(?:choice |note )*ask|text|stop|choice", kinds)))
            options = [f"--stop={stop}", f"--lang={language}", "--size=1024x768"]
            picture = f"--screenshot={folder}/{stop:03}.png"
            subprocess.run(
                [programs / "kado", "lecture", path, *options, picture], capture_output=True
            )
        pictures = sorted(Path(folder).glob("*.png"))
        layout = ["-tile", "4x", "-scale", "50%", "-geometry", "+4+4", "-background", "gray"]
        subprocess.run(["montage", *pictures, *layout, sheet], check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path)
    parser.add_argument("week", type=int)
    parser.add_argument(
        "--sheet", type=Path, help="make a picture of the slides, and check only them"
    )
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    given = parser.parse_args()
    programs = given.programs.resolve()
    faults = list(check_lecture(programs, given.week))
    if given.sheet:
        make_sheet(programs, given.week, given.lang, given.sheet)
    else:
        faults += [*check_programs(programs, given.week), *check_pages(given.week)]
    print(*faults, f"week {given.week}: {len(faults)} faults", sep="\n")
    return len(faults) > 0


if __name__ == "__main__":
    sys.exit(main())
