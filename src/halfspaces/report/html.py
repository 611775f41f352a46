"""results/audit.html: every claim and its evidence, in one file that needs no network."""

from base64 import b64encode
from math import isnan, sqrt
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from halfspaces.core import tables
from halfspaces.core.documents import PUBLISHED
from halfspaces.core.files import write_text
from halfspaces.report import counting
from halfspaces.report.content import errata, ledger, proof_map, wording
from halfspaces.report.render import html, svg_map
from halfspaces.report.results import Entry, Results


def write_page(path: Path, results: Results, pictures: list[Path]) -> None:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters |= {
        "typeset": typeset,
        "cell": html.cell,
        "changes": wording.changes,
        "judged": wording.judged,
        "anchor": wording.reading_key,
        "trusted_steps": wording.trusted_steps,
        "colour": proof_map.colour,
        "drawn": svg_map.graph,
        "tally": counting.verdict_tally,
        "short": _short,
        "position": _position,
    }
    template = Path(__file__).with_name("audit.html").read_text(encoding="utf-8")
    encoded = {picture.stem: b64encode(picture.read_bytes()).decode() for picture in pictures}
    page = environment.from_string(template)
    write_text(path, page.render(results=results, pictures=encoded, **_content(results)))


def _content(results: Results) -> dict[str, Any]:
    parties = counting.by_party(results.entries)
    documents = [document for document in PUBLISHED if errata.by_severity(results, document)]
    return {
        "journal_version": wording.JOURNAL_VERSION,
        "outcomes": wording.OUTCOMES,
        "evidences": tables.EVIDENCE,
        "parties": {counting.PARTIES[party]: own for party, own in parties.items() if own},
        "titles": ledger.titles(results),
        "caution": errata.CAUTION,
        "severities": errata.MEANINGS,
        "errata": {one.key: errata.by_severity(results, one) for one in documents},
        "headlines": {one.key: errata.headline(results, one) for one in documents},
        "maps": proof_map.maps(results),
    }


def typeset(text: str, entry: Entry) -> Markup:
    return html.cell(wording.stated(text, entry))


def _short(value: Any) -> str:
    return f"{value:.4g}" if isinstance(value, int | float) and not isnan(value) else "–"


def _position(room: float) -> float:
    """Where a strip draws this much room, from 5 to 195. A square root opens up close calls."""
    side = -1 if round(room, 8) < 0 else 1  # a rounding error below zero does not break a bound
    return round(100 + 95 * side * sqrt(min(abs(room), 1)), 1)
