"""Reads what the book's tools need from its Markdown. docs/book.md has the conventions."""

import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BOOK = ROOT / "assets/book"
LANGUAGES = ("en", "ja")
MARKDOWN = "gfm+tex_math_dollars+footnotes+smart+east_asian_line_breaks"  # as pandoc calls it
PICTURE = re.compile(r'^!\[[^\n]*?\]\((pictures/[^\s)]+)(?: "([^"]*)")?\)', re.M)


def chapter_names() -> list[str]:
    """In the order of the contents."""
    contents = (BOOK / "README.md").read_text(encoding="utf-8")
    return re.findall(r"\]\(en/([a-z-]+)\.md\)", contents)


def chapter_text(name: str, language: str) -> str:
    return (BOOK / language / f"{name}.md").read_text(encoding="utf-8")


def control_values(listed: str) -> list[str]:
    """`1,2,5` as it stands, or `0..1:0.25` counted out."""
    span = re.fullmatch(r"(-?[\d.]+?)\.\.(-?[\d.]+):([\d.]+)", listed)
    if not span:
        return listed.split(",")
    low, high, stride = map(float, span.groups())
    count = round((high - low) / stride) + 1
    return [f"{round(low + i * stride, 9):g}" for i in range(count)]


@dataclass
class Figure:
    """A live figure's command line, with the book's own options taken out of the lesson's."""

    words: list[str] = field(default_factory=list)  # the lesson, and then its options
    steps: int = 0
    start: int = 0
    paused: bool = False
    endless: bool = False
    explain: bool = False
    control: str = ""
    values: list[str] = field(default_factory=list)
    read: list[str] = field(default_factory=list)


def read_figure(line: str) -> Figure:
    figure = Figure()
    words = iter(shlex.split(line))
    for word in words:
        if word == "--steps":
            figure.steps = int(next(words))
        elif word == "--from":
            figure.start = int(next(words))
        elif word == "--read":
            figure.read = next(words).split(",")
        elif word == "--control":
            figure.control, _, listed = next(words).partition("=")
            figure.values = control_values(listed)
        elif word in ("--paused", "--endless", "--explain"):
            setattr(figure, word[2:], True)
        else:
            figure.words.append(word)
    return figure


def headless(programs: Path, figure: Figure) -> list[str]:
    """The command that runs it as far as its still."""
    lesson, *options = figure.words
    return [str(programs / f"kado-{lesson}"), *options, "--headless", f"--steps={figure.steps}"]
