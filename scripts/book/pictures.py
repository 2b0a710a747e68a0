"""Makes the book's stills, by running its figures, and draws its diagrams."""

import argparse
import runpy
import subprocess
import tempfile
from pathlib import Path

from chapter import BOOK, LANGUAGES, PICTURE, chapter_names, chapter_text, headless, read_figure
from drawing import Diagram


def diagrams_of(chapter: str) -> dict[str, Diagram]:
    """By the name of the file that each makes."""
    program = BOOK / "diagrams" / f"{chapter}.py"
    defined = runpy.run_path(str(program)) if program.exists() else {}
    return {
        f"pictures/{chapter}-{name.replace('_', '-')}.svg": value
        for name, value in defined.items()
        if isinstance(value, Diagram)
    }


def make_still(programs: Path, line: str, language: str, path: Path) -> None:
    look = ["--show=figure", "--size=720x620", f"--lang={language}", f"--screenshot={path}"]
    subprocess.run(headless(programs, read_figure(line)) + look, check=True)
    shrink = ["pngquant", "--force", "--nofs", "--strip", "--speed=8", "--ext=.png", "48"]
    subprocess.run([*shrink, path], check=True)


def make_pictures(programs: Path, chapter: str, language: str) -> list[Path]:
    """The English chapter says which there are, since both languages have the same."""
    folder = BOOK / language
    figures = {name: line for name, line in PICTURE.findall(chapter_text(chapter, "en")) if line}
    diagrams = diagrams_of(chapter)
    (folder / "pictures").mkdir(parents=True, exist_ok=True)
    for old in folder.glob(f"pictures/{chapter}-*"):
        old.unlink()
    for name, line in figures.items():
        make_still(programs, line, language, folder / name)
    for name, diagram in diagrams.items():
        (folder / name).write_text(diagram.svg(language), encoding="utf-8")
    return [folder / name for name in [*figures, *diagrams]]


def make_sheet(pictures: list[Path], sheet: Path) -> None:
    """With rsvg-convert and ImageMagick."""
    with tempfile.TemporaryDirectory() as folder:
        tiles = [Path(folder, f"{i}-{path.stem}.png") for i, path in enumerate(pictures)]
        for path, tile in zip(pictures, tiles):
            if path.suffix == ".svg":
                subprocess.run(["rsvg-convert", "--zoom=1.3", path, "-o", tile], check=True)
            else:
                tile.write_bytes(path.read_bytes())
        layout = ["-tile", "3x", "-geometry", "+6+6", "-background", "gray"]
        subprocess.run(["montage", "-label", "%t", *tiles, *layout, sheet], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of the built lessons")
    parser.add_argument("chapters", nargs="*", help="all, if none is named")
    parser.add_argument(
        "--sheet", type=Path, help="a PNG of the English, and the Japanese diagrams"
    )
    given = parser.parse_args()
    made = [
        path
        for chapter in given.chapters or chapter_names()
        for language in LANGUAGES
        for path in make_pictures(given.programs, chapter, language)
        if language == "en" or path.suffix == ".svg"
    ]
    if given.sheet:
        make_sheet(made, given.sheet)


if __name__ == "__main__":
    main()
