"""Makes pandoc's MathML look as a typesetter would have it."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

RELATIONS = set("=≈<>≤≥←")
BEFORE_A_SIGN = RELATIONS | set("([{,×⋅")


def tidy(formula: Element) -> None:
    """A sign keeps close to its number, and a bracket grows only around something tall."""
    for row in formula.iter():
        is_tall = any(part.tag in ("mfrac", "mtable") for part in row.iter())
        previous = ""
        for part in row:
            if part.get("stretchy") and not is_tall and row.tag == "mrow":
                part.set("stretchy", "false")
            if part.tag == "mo" and part.text in ("−", "+", "±") and previous in BEFORE_A_SIGN:
                part.attrib |= {"lspace": "0", "rspace": "0"}
            if (part.text or "").strip() or len(part) > 0:  # a space changes nothing
                previous = (part.text or "") if part.tag == "mo" else ""
        if row.tag == "mtd" and len(row) > 0 and row[0].text in RELATIONS:
            row[0].set("lspace", "0")


def pieces(formula: Element) -> list[Element]:
    """A browser never breaks a formula, so one in a sentence is cut after each relation."""
    if formula.get("display") == "block" or len(formula) != 1 or formula[0].tag != "mrow":
        return [formula]
    cut = [Element("math")]
    for part in formula[0]:
        cut[-1].append(part)
        if part.tag == "mo" and part.text in RELATIONS:
            part.set("form", "infix")
            cut.append(Element("math"))
    return [piece for piece in cut if len(piece) > 0]


def typeset(page: str) -> str:
    def rewrite(found: re.Match[str]) -> str:
        formula = ElementTree.fromstring(found[1])
        tidy(formula)
        *earlier, last = (
            ElementTree.tostring(piece, "unicode", short_empty_elements=False)
            for piece in pieces(formula)
        )
        ending = f'<span class="unbroken">{last}{found[2]}</span>' if found[2] else last
        return "<wbr>".join([*earlier, ending])

    return re.sub(r"(<math\b.*?</math>)([.,;:)。、]*)", rewrite, page, flags=re.S)
