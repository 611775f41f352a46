"""The verdicts: counted by document, listed, and quoted claim by claim."""

from halfspaces.core.documents import PUBLISHED, USER, Document
from halfspaces.core.tables import UPHELD
from halfspaces.report.content.rates import exponent
from halfspaces.report.content.wording import sentence
from halfspaces.report.render.cells import Code, Quoted, grid_value, number
from halfspaces.report.render.table import Row, Table
from halfspaces.report.results import Entry, Results

SOURCE = "results/audit.csv"


def counts(results: Results) -> Table:
    sources = sorted({entry["source"] for entry in results.entries})
    rows: list[Row] = [
        [source, *map(number, results.counts(source).values())] for source in sources
    ]
    header = ["Source", *results.counts()]
    return Table("Verdicts", "l" + "r" * len(results.counts()), header, [rows], SOURCE)


def every_claim(results: Results) -> Table:
    """The claims of the published documents."""
    rows: list[Row] = [
        [Code(entry["id"]), entry["location"], entry["reading"], entry["verdict"]]
        for entry in results.entries
        if entry["source"] != USER.key
    ]
    return Table("Every claim", "llll", ["Claim", "Where", "Reading", "Verdict"], [rows])


def quoted(results: Results) -> Quoted:
    yield "claims", number(len({entry["id"] for entry in results.entries}))
    yield "readings", number(len(results.entries))
    for verdict, count in results.counts().items():
        yield f"count/{verdict}", number(count)
    for document in PUBLISHED:
        yield from _of_document(results, document)
    for entry in results.entries:
        yield from _of_claim(entry)


def _of_document(results: Results, document: Document) -> Quoted:
    key = document.key
    entries = [entry for entry in results.entries if entry["source"] == key]
    repairs = [entry for entry in entries if entry["reading"] == "repaired"]
    upheld = [entry for entry in repairs if entry["verdict"] in UPHELD]
    yield f"{key}/claims", number(len({entry["id"] for entry in entries}))
    yield f"{key}/repairs", number(len(repairs))
    yield f"{key}/repairs-upheld", number(len(upheld))
    for verdict, count in results.counts(key).items():
        yield f"{key}/count/{verdict}", str(count)  # as text, so that the prose can compare it
        places = (entry["location"] for entry in entries if entry["verdict"] == verdict)
        yield f"{key}/list/{verdict}", "; ".join(dict.fromkeys(places))


def _of_claim(entry: Entry) -> Quoted:
    key = entry["id"] + ("/repaired" if entry["reading"] == "repaired" else "")
    yield f"{key}/verdict", entry["verdict"]
    yield f"{key}/upheld", "yes" if entry["verdict"] in UPHELD else "no"
    yield f"{key}/reason", sentence(entry["reason"])
    for name, found in entry["checks"].items():
        yield f"{key}/{name}/outcome", found["outcome"]
        yield f"{key}/{name}/measured", number(found["measured"], 3)
        yield f"{key}/{name}/bound", number(found["bound"], 3)
        if found["check"]["check"] == "slope":
            yield f"{key}/{name}/exponent", exponent(entry, name)
            yield f"{key}/{name}/margin", number(found["check"]["margin"])
        if found["check"]["check"] == "failure-rate":
            yield f"{key}/{name}/delta", grid_value(found["check"]["delta"])
            for total in ("trials", "failures"):
                yield f"{key}/{name}/{total}", number(sum(cell[total] for cell in found["details"]))
