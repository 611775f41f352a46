"""The appendix that lists every claim, with each check and its control."""

from halfspaces.report.results import Entry, Results
from halfspaces.report.text import escape, sentence

OUTCOMES = {"pass": "passes", "fail": "fails", "undecided": "undecided"}
CONTROL_OUTCOMES = OUTCOMES | {"fail": "fails, as it must"}


def ledger(results: Results) -> str:
    return "\n".join(_entry(entry) for entry in results.entries)


def errata(results: Results, source: str) -> str:
    """Each statement that has a repair or is refuted: both readings, and the witness."""
    repairs = {e["id"]: e for e in results.entries if e["reading"] == "repaired"}
    items = []
    for entry in results.entries:
        repair = repairs.get(entry["id"])
        if entry["source"] != source or entry is repair:
            continue
        if repair or entry["verdict"] == "refuted":
            found = "Witness" if entry["verdict"] == "refuted" else "Evidence"
            items += [_heading(entry), rf"\evidence{{{found}}}{{{sentence(entry['reason'])}.}}"]
        if repair:
            items.append(rf"\repair{{{repair['statement']}}}{{{repair['verdict']}}}")
    return "\n".join(items) + "\n"


def _heading(entry: Entry) -> str:
    reading = " (repaired)" if entry["reading"] == "repaired" else ""
    latex = escape if entry["source"] == "user" else str
    title = rf"{{{escape(entry['location'])}{reading}}}{{{entry['id']}}}{{{entry['verdict']}}}"
    note = rf" \emph{{{latex(entry['note'])}}}" if entry["note"] else ""
    return f"\\claim{title}\n{latex(entry['statement'])}{note}"


def _entry(entry: Entry) -> str:
    lines = [_heading(entry)]
    if not entry["checks"]:
        lines.append(rf"\evidence{{Why not}}{{{sentence(entry['reason'])}}}")
    for name, found in entry["checks"].items():
        grid = f" Grid: {found['grid']}." if found["grid"] else ""
        told = sentence(f"{found['reason']}.{grid} Control ({changes(found['check']['control'])})")
        told += f": {CONTROL_OUTCOMES[found['control']['outcome']]}."
        lines.append(rf"\evidence{{{escape(name)} ({OUTCOMES[found['outcome']]})}}{{{told}}}")
    return "\n".join(lines) + "\n"


def changes(control: dict[str, object]) -> str:
    """A control in a few words: "learner: abl-no-removal"."""
    rows = control.get("rows")
    flat = {**(rows if isinstance(rows, dict) else {}), **control}
    words = {
        "holds": "requiring",
        "omega": "at least of order",
        "big_o": "at most of order",
        "y": "measuring",
    }
    return ", ".join(
        f"{words.get(key, key.replace('_', ' '))} "
        + (", ".join(map(str, value)) if isinstance(value, list) else str(value))
        for key, value in flat.items()
        if key != "rows" and value is not None
    )
