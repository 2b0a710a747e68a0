"""A chapter's C is in the source that it names, or else it compiles."""

import os
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

from chapter import ROOT

FENCE = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.M | re.S)
GIVEN = re.compile(r"<!--\s*given:(.*?)-->", re.S)
HEADERS = ["kado/lesson.h", "kado/bodies.h", "math.h", "stdio.h", "stdlib.h", "string.h"]
STRICT = ["-std=c11", "-Wall", "-Werror", "-Wno-unused", "-Wno-uninitialized", f"-I{ROOT}/include"]
AT_TOP = re.compile(
    r"^\w[\w *]*[ *]\w+\([^;{}]*\)\s*\{|^#|^const kado_lesson|^struct kado_state", re.M
)


def without_comments(code):
    pieces = r'("(?:\\.|[^"\\\n])*")|/\*.*?\*/|//[^\n]*'
    return re.sub(pieces, lambda found: found[1] or "", code, flags=re.S)


def check_quoted(listing, name):
    path = ROOT / name
    source = "".join(without_comments(path.read_text("utf-8")).split()) if path.is_file() else ""
    at = 0
    for line in without_comments(listing).splitlines():
        letters = "".join(line.split())
        at = source.find(letters, at)
        if at < 0:
            yield f"{name} does not have this line here: {line.strip()}"
            return
        at += len(letters)


def sdl_flags(kind):
    asked = ["pkg-config", kind, "sdl2", "SDL2_ttf", "SDL2_image"]
    return shlex.split(subprocess.run(asked, capture_output=True, text=True).stdout)


def compile_faults(command, source):
    done = subprocess.run(command, input=source, capture_output=True, encoding="utf-8")
    return [f"a listing does not compile:\n{done.stderr[:1500]}"] if done.returncode else []


def includes(names):
    return "".join(f"#include <{name}>\n" for name in names)


def check_fragment(listing, given, compiler):
    uses_sdl = "SDL_" in listing + given
    headers = includes(HEADERS + ["SDL.h"] * uses_sdl)
    at_top = not re.search(r"^(if|for|while|switch|else)\b", listing, re.M) and AT_TOP.search(
        listing
    )
    body = listing if at_top else f"void listing(void) {{\n{listing}\n}}"
    flags = STRICT + ["-Wno-return-type"] * (not at_top) + (sdl_flags("--cflags") * uses_sdl)
    source = f"{headers}{given}\n#line 1\n{body}"
    return compile_faults([compiler, *flags, "-fsyntax-only", "-xc", "-"], source)


def check_program(listing, output, libraries, compiler):
    sdl = sdl_flags("--cflags") + sdl_flags("--libs") if "SDL" in listing else []
    links = [f"-L{libraries}", "-lkado_bodies", "-lkado", "-lm", *sdl]
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "listing")
        sanitizers = shlex.split(os.environ.get("KADO_SANITIZERS", ""))
        command = [compiler, *STRICT, *sanitizers, "-xc", "-", "-xnone", "-o", program, *links]
        faults = compile_faults(command, listing)
        if faults or output is None:
            return faults
        printed = subprocess.run(
            [program], capture_output=True, encoding="utf-8", timeout=60
        ).stdout
    return [] if printed == output else [f"a program prints\n{printed}and not\n{output}"]


def check_listings(text, libraries, compiler):
    fences = list(FENCE.finditer(text))
    for fence, following in zip(fences, [*fences[1:], None]):
        kind, *source = fence[1].split() or [""]
        output = following[2] if following and following[1] == "output" else None
        if kind not in ("c", "sh", "console", "text", "output", "cmake"):
            yield f"a fence is of no known kind: {fence[0][:60]}"
        elif kind == "c" and source:
            yield from check_quoted(fence[2], source[0])
        elif kind == "c" and re.search(r"^int main\(", fence[2], re.M):
            yield from check_program(fence[2], output, libraries, compiler)
        elif kind == "c" and output:
            whole = f"{includes(HEADERS)}int main(void) {{\n{fence[2]}}}\n"
            yield from check_program(whole, output, libraries, compiler)
        elif kind == "c":
            given = ["", *GIVEN.findall(text, 0, fence.start())][-1]
            yield from check_fragment(fence[2], given, compiler)
