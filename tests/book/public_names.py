"""The reference has every public function and type that a student uses, in both languages."""

import re
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts/book"))
from chapter import LANGUAGES, ROOT, chapter_text
from listings import FENCE, without_comments

# The manual has these, for someone who writes a lesson or an exercise.
NOT_FOR_STUDENTS = {"kado_type", "kado_member", "kado_file_kind", "kado_chart"}
NOT_FOR_STUDENTS |= {"kado_program", "kado_main", "kado_row", "kado_next_row"}
HEADERS_NOT_FOR_STUDENTS = {"exercise.h"}
# Its forty-three values are named in a sentence.
NOT_LISTED = {"kado_key"}


def public_names():
    headers = sorted((ROOT / "include/kado").glob("*.h"))
    texts = (
        path.read_text("utf-8") for path in headers if path.name not in HEADERS_NOT_FOR_STUDENTS
    )
    source = without_comments("".join(texts))
    functions = set(re.findall(r"^\w[\w ]* \**(kado_\w+)\(", source, re.M))
    types = set(re.findall(r"^(?:\}|typedef.*) (kado_\w+);", source, re.M))
    return functions - NOT_FOR_STUDENTS, types - NOT_FOR_STUDENTS


def missing(text, functions, types):
    fences = FENCE.findall(text)
    places = {
        "a listing of its header": (
            "".join(code for kind, code in fences if "include/" in kind),
            (functions | types) - NOT_LISTED,
        ),
        "the text": (FENCE.sub("", text), functions | types),
        "an example": ("".join(code for kind, code in fences if kind == "c"), functions),
    }
    for place, (words, wanted) in places.items():
        for name in sorted(wanted - set(re.findall(r"kado_\w+", words, re.A))):
            yield f"{name} is not in {place}"


def main():
    functions, types = public_names()
    assert {"kado_dot", "kado_world_contacts"} <= functions and {"kado_vec2", "kado_keys"} <= types
    faults = [
        f"{language}: {fault}"
        for language in LANGUAGES
        for fault in missing(chapter_text("reference", language), functions, types)
    ]
    print(*faults, f"{len(functions)} functions and {len(types)} types", sep="\n")
    return len(faults) > 0


if __name__ == "__main__":
    sys.exit(main())
