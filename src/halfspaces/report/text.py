"""Text and numbers for LaTeX. Whatever users wrote stays text."""

import re
import unicodedata
from collections.abc import Iterator
from math import floor, isfinite, log10

Pairs = Iterator[tuple[str, str]]  # keys for \result, and their LaTeX

_SPECIAL = {
    **{character: "\\" + character for character in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "]": "{]}",
    "\n": " ",
}
_GREEK = {
    unicodedata.lookup(f"GREEK SMALL LETTER {letter.replace('lambda', 'lamda').upper()}"): letter
    for letter in "alpha beta gamma delta epsilon eta theta kappa lambda xi pi sigma tau".split()  # noqa: SIM905
}
_SYMBOLS = {"≤": "le", "≥": "ge", "√": "surd", "±": "pm", "Ω": "Omega", "ϵ": "epsilon", **_GREEK}
_PIECES = re.compile(
    rf"(?P<greek>\b(?:{'|'.join(_GREEK.values())})\b)|(?P<order>[<>=]=)"
    r"|(?P<float>(?<![\w.])-?\d+(?:\.\d+)?e[-+]\d+)|(?P<times> \* )"
    r"|\*\*(?P<power>-?(?:[\d.]*\d|[a-z]\b|\([a-z\d +-]+\)))"
    r"|(?P<minus>(?<![\w)])-(?=\d))"
)


def escape(text: str) -> str:
    return "".join(_character(character) for character in text)


def unescape(latex: str) -> str:
    """The text that `escape` was given, as Markdown in which it stays text."""
    plain = {_character(c): "\\" + c for c in "&$#_\\~<>|"}
    plain |= {_character(c): c for c in "%^[]"}
    plain |= {_character(c): c for c in _SYMBOLS}
    pattern = "|".join([r"\{\[\}U\+(\w+)\{\]\}", *map(re.escape, plain)])
    return re.sub(pattern, lambda m: chr(int(m[1], 16)) if m[1] else plain[m[0]], latex)


def _character(character: str) -> str:
    if character in _SPECIAL:
        return _SPECIAL[character]
    if character in _SYMBOLS:
        return rf"\ensuremath{{\{_SYMBOLS[character]}}}"
    if " " <= character <= "~" or character in "–—‘’“”" or "À" <= character <= "ÿ":
        return character
    return rf"{{[}}U+{ord(character):04X}{{]}}"  # pdflatex has no glyph for it


def sentence(text: str) -> str:
    """A finding's reason, with its Greek names, comparisons and powers set as mathematics."""
    pieces, end = [], 0
    for match in _PIECES.finditer(text):
        found = match[match.lastgroup or 0]
        math = {
            "greek": f"\\{found}",
            "order": {"<=": r"\le", ">=": r"\ge"}.get(found, "="),
            "float": _scientific(found) if match.lastgroup == "float" else "",
            "power": f"{{}}^{{{found}}}",
            "times": r"\cdot",
            "minus": "-",
        }[str(match.lastgroup)]
        pieces += [escape(text[end : match.start()]), f"${math}$"]
        end = match.end()
    return "".join([*pieces, escape(text[end:])]).replace("$$", " ")


def number(value: float | None, digits: int = 2) -> str:
    """To `digits` significant figures; small whole numbers in full; a dash if unknown."""
    if value is None or not isfinite(value):
        return "--"
    size = abs(value)
    if value == int(value) and size < 1e6:
        body = f"{int(value):,}".replace(",", "{,}")
    elif 1e-3 <= size < 1e6:
        body = f"{value:,.{max(0, digits - 1 - floor(log10(size)))}f}".replace(",", "{,}")
    else:
        body = _scientific(f"{value:.{digits - 1}e}")
    return rf"\ensuremath{{{body}}}"


def power(value: float) -> str:
    """A grid value such as epsilon: 0.05 or 10^-8."""
    if not isfinite(value):
        return "--"
    body = f"{value:g}" if value >= 0.01 or value == 0 else _scientific(f"{value:.2e}")
    return rf"\ensuremath{{{body}}}"


def fixed(value: float | None) -> str:
    """An exponent or a ratio, to two places."""
    if value is None or not isfinite(value):
        return "--"
    return rf"\ensuremath{{{round(value, 2) + 0:.2f}}}"


def _scientific(text: str) -> str:
    mantissa, exponent = text.split("e")
    scale = f"10^{{{int(exponent)}}}"
    return scale if float(mantissa) == 1 else rf"{float(mantissa):g}\times{scale}"
