"""The appendix that lists every claim, with each check and its control."""

from halfspaces.report.results import Entry, Results
from halfspaces.report.text import escape, sentence

OUTCOMES = {"pass": "passes", "fail": "fails", "undecided": "undecided"}


def ledger(results: Results) -> str:
    return "\n".join(_entry(entry) for entry in results.entries)


def _entry(entry: Entry) -> str:
    reading = " (repaired)" if entry["reading"] == "repaired" else ""
    statement = escape(entry["statement"]) if entry["source"] == "user" else entry["statement"]
    lines = [
        rf"\claim{{{escape(entry['location'])}{reading}}}{{{entry['id']}}}{{{entry['verdict']}}}",
        statement,
    ]
    if entry["note"]:
        note = escape(entry["note"]) if entry["source"] == "user" else entry["note"]
        lines.append(rf"\emph{{{note}}}")
    if not entry["checks"]:
        lines.append(rf"\evidence{{Why not}}{{{sentence(entry['reason'])}}}")
    for name, found in entry["checks"].items():
        control = found["control"]
        changed = changes(found["check"]["control"])
        told = f"{sentence(found['reason'])}. Control ({sentence(changed)}): "
        told += OUTCOMES[control["outcome"]] + "."
        lines.append(rf"\evidence{{{escape(name)} ({OUTCOMES[found['outcome']]})}}{{{told}}}")
    return "\n".join(lines) + "\n"


def changes(control: dict[str, object]) -> str:
    """A control in a few words: "learner: abl-no-removal"."""
    rows = control.get("rows")
    flat = {**(rows if isinstance(rows, dict) else {}), **control}
    words = {"omega": "at least of order", "big_o": "at most of order"}
    return ", ".join(
        f"{words.get(key, key.replace('_', ' '))} "
        + (", ".join(map(str, value)) if isinstance(value, list) else str(value))
        for key, value in flat.items()
        if key != "rows" and value is not None
    )
