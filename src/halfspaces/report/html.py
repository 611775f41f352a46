"""results/audit.html: every claim and its evidence, in one file that needs no network."""

from base64 import b64encode
from math import copysign, sqrt
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined
from latex2mathml.converter import convert
from markupsafe import Markup, escape

from halfspaces.core.files import write_text
from halfspaces.report.ledger import OUTCOMES, changes
from halfspaces.report.results import Entry, Results


def write_page(path: Path, results: Results, pictures: list[Path]) -> None:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters |= {"typeset": typeset, "changes": changes, "short": _short, "at": _at}
    template = Path(__file__).with_name("audit.html").read_text(encoding="utf-8")
    encoded = {picture.stem: b64encode(picture.read_bytes()).decode() for picture in pictures}
    page = environment.from_string(template)
    write_text(path, page.render(results=results, pictures=encoded, outcomes=OUTCOMES))


def typeset(text: str, entry: Entry) -> Markup:
    """Our statements are text with $mathematics$ in it; a user's are text alone."""
    if entry["source"] == "user":
        return escape(text)
    return Markup().join(
        Markup(convert(piece)) if index % 2 else piece.replace("~", "\xa0").replace("--", "–")
        for index, piece in enumerate(text.split("$"))
    )


def _short(value: Any) -> str:
    return f"{value:.4g}" if isinstance(value, int | float) and value == value else "–"


def _at(room: float) -> float:
    """Where a strip draws this much room, from 5 to 195. A square root opens up close calls."""
    return round(100 + 95 * copysign(sqrt(min(abs(room), 1)), round(room, 8) + 0), 1)
