"""The claims one by one: the appendix with every check and its control, and the errata."""

from dataclasses import dataclass

from halfspaces.core.documents import Document
from halfspaces.report.content.wording import OUTCOMES, changes, sentence, stated
from halfspaces.report.render.cells import Cell, Phrase
from halfspaces.report.results import Entry, Results

CONTROL_OUTCOMES = OUTCOMES | {"fail": "fails, as it must"}


@dataclass(frozen=True)
class Listing:
    """One reading of a claim, as the report lists it."""

    id: str
    location: str
    verdict: str
    statement: Cell
    note: Cell | None
    evidence: list[tuple[str, Cell]]  # paragraphs, each with its label
    repair: "Listing | None" = None


def ledger(results: Results) -> list[Listing]:
    return [_listing(entry, _findings(entry)) for entry in results.entries]


def errata(results: Results, document: Document) -> list[Listing]:
    """Each statement that has a repair or is refuted: both readings, and the witness."""
    entries = [entry for entry in results.entries if entry["source"] == document.key]
    repairs = {e["id"]: _listing(e, []) for e in entries if e["reading"] == "repaired"}
    listings = []
    for entry in entries:
        repair, refuted = repairs.get(entry["id"]), entry["verdict"] == "refuted"
        if entry["reading"] == "printed" and (repair or refuted):
            label = "Witness" if refuted else "Evidence"
            reason = Phrase(sentence(entry["reason"]), ".")
            listings.append(_listing(entry, [(label, reason)], repair))
    return listings


def _listing(
    entry: Entry, evidence: list[tuple[str, Cell]], repair: Listing | None = None
) -> Listing:
    return Listing(
        id=entry["id"],
        location=entry["location"] + (" (repaired)" if entry["reading"] == "repaired" else ""),
        verdict=entry["verdict"],
        statement=stated(entry["statement"], entry),
        note=stated(entry["note"], entry) if entry["note"] else None,
        evidence=evidence,
        repair=repair,
    )


def _findings(entry: Entry) -> list[tuple[str, Cell]]:
    if not entry["checks"]:
        return [("Why not", sentence(entry["reason"]))]
    paragraphs: list[tuple[str, Cell]] = []
    for name, found in entry["checks"].items():
        grid = f" Grid: {found['grid']}." if found["grid"] else ""
        told = sentence(f"{found['reason']}.{grid} Control ({changes(found['check']['control'])})")
        label = f"{name} ({OUTCOMES[found['outcome']]})"
        control = CONTROL_OUTCOMES[found["control"]["outcome"]]
        paragraphs.append((label, Phrase(told, f": {control}.")))
    return paragraphs
