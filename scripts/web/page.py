"""Makes the web page: one HTML file with the program, its JavaScript, its assets and its fonts."""

import argparse
import base64
import gzip
import html
import io
import json
import logging
import posixpath
import re
import subprocess
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "src/launcher/web/page"
STYLES = [PAGE / "page.css", PAGE / "../book/book.css"]
SHARE = "/share/kadobounce"  # where the program looks for its assets
OWN_KINDS = {".png", ".jpg", ".jpeg", ".wav", ".ogg", ".mp3", ".txt"}  # that a game can ask for
# What a lecture or a file's name is most likely to need. The system's fonts have the rest.
ALWAYS = {*range(0x20, 0x7F), *range(0x3041, 0x3097), *range(0x30A1, 0x30FD)}


def in_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def cut_font(path: Path, characters: set[int]) -> bytes:
    """The font with these characters alone, as WOFF2."""
    font = TTFont(path, recalcTimestamp=False, recalcBBoxes=False)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=["*"]))
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font.flavor = "woff2"
    cut = io.BytesIO()
    font.save(cut)
    return cut.getvalue()


def bundle(entry: Path) -> str:
    """A module and all that it imports, as one script: a course site allows no `data:` modules."""
    command = ["esbuild", entry.name, "--bundle", "--format=esm", "--charset=utf8"]
    return subprocess.check_output(command, cwd=entry.parent, encoding="utf-8")


def gather_term(share: Path) -> dict[str, bytes]:
    """The term's lectures without their notes."""
    files = {}
    for path in sorted(share.glob("term/*/lecture.txt")):
        slides = re.sub(rb"(?m)^(note .*\n(ja .*\n)?|#.*\n)", b"", path.read_bytes())
        files[f"{SHARE}/{path.relative_to(share).as_posix()}"] = slides
    return files


def gather_book_parts(book: Path) -> dict[str, bytes]:
    """What a slide can show of the book."""
    files = {}
    for path in sorted(book.glob("*/pictures/*.svg"), key=lambda path: path.parts[::-1]):
        files[f"{SHARE}/book/{path.relative_to(book).as_posix()}"] = path.read_bytes()
    for path in sorted(book.glob("*/*.md")):
        listings = re.findall(rb"(?s)\n```.*?\n```", path.read_bytes())
        files[f"{SHARE}/book/{path.relative_to(book).as_posix()}"] = b"".join(listings)
    return files


def gather_assets(place: str, folder: Path) -> dict[str, bytes]:
    """A game's own. A lecture that lies among them would bring its notes."""
    paths = [
        path for path in folder.rglob("*") if path.suffix.lower() in OWN_KINDS and path.is_file()
    ]
    files = {f"{place}/{p.relative_to(folder).as_posix()}": p.read_bytes() for p in sorted(paths)}
    return {name: data for name, data in files.items() if b"kadobounce lecture" not in data}


def gather_carried(carried: list[list[str]]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for place, path in ((posixpath.normpath(place), Path(path)) for place, path in carried):
        found = gather_assets(place, path) if path.is_dir() else {place: path.read_bytes()}
        for name, data in found.items():
            if files.setdefault(name, data) != data:
                sys.exit(f"two different files are called '{posixpath.basename(name)}'")
    return files


def gather_files(given: argparse.Namespace, frame: str) -> dict[str, bytes]:
    share, own = given.share, given.own_assets
    patterns = ["sprites/*.png"] + ([] if own else ["levels/**/*.txt", "lectures/*"])
    files = {"/bin/kado.wasm": given.program.read_bytes()}
    for path in sorted(path for pattern in patterns for path in share.glob(pattern)):
        files[f"{SHARE}/{path.relative_to(share).as_posix()}"] = path.read_bytes()
    files |= {} if own or given.carry else gather_term(share)
    files |= {} if own else gather_book_parts(given.book_parts) | gather_carried(given.carry)
    # The program's strings are UTF-8 among its instructions, some of which pass for letters too.
    texts = [
        data for name, data in files.items() if name.endswith((".wasm", ".txt", ".md", ".svg"))
    ]
    words = frame + b"".join(texts).decode(errors="ignore")
    for path in sorted(share.glob("fonts/*.ttf")):
        files[f"{SHARE}/fonts/{path.name}"] = cut_font(path, ALWAYS | set(map(ord, words)))
    return files | (gather_assets("/game/assets", own) if own else {})


def as_json(value: object) -> str:
    """Safe inside a script element."""
    return json.dumps(value, indent=0).replace("<", "\\u003c")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, fromfile_prefix_chars="@")
    parser.add_argument("--program", type=Path, required=True)
    parser.add_argument("--share", type=Path, required=True, help="the built assets")
    parser.add_argument("--own-assets", type=Path, help="a student's sprites, sounds and levels")
    parser.add_argument("--book", type=Path, help="packed by scripts/book/web.py")
    parser.add_argument("--book-parts", type=Path, default=ROOT / "assets/book", help="for slides")
    parser.add_argument("--carry", nargs=2, metavar=("PLACE", "PATH"), action="append", default=[])
    parser.add_argument("--licence", type=Path, action="append", default=[])
    parser.add_argument("--out", type=Path, required=True)
    given = parser.parse_args()
    logging.getLogger("fontTools").setLevel(logging.ERROR)

    template = (PAGE / "index.html").read_text(encoding="utf-8")
    script = bundle(PAGE / "main.js")
    files = gather_files(given, template + script)
    licences = "\n\n".join(path.read_text(encoding="utf-8") for path in given.licence)
    parts: dict[str, str] = {
        "ICON": "data:image/svg+xml;base64,"
        + in_base64((ROOT / "assets/sprites/icon.svg").read_bytes()),
        "STYLE": "".join(path.read_text(encoding="utf-8") for path in STYLES),
        "BOOK": given.book.read_text(encoding="utf-8") if given.book else "",
        "FILES": as_json(
            {
                "sizes": {name: len(data) for name, data in files.items()},
                "packed": in_base64(gzip.compress(b"".join(files.values()), mtime=0)),
            }
        ),
        "SCRIPT": script,
        "LICENCES": html.escape(licences),
    }
    page = re.sub(r"@([A-Z]+)@", lambda found: parts[found[1]], template)
    given.out.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
