"""The page that says what caught each bug."""

from halfspaces.core.tables import Row
from halfspaces.report.render import markdown
from halfspaces.report.render.cells import Cell, Code, Lines
from halfspaces.report.render.table import Table

OPENING = """\
# Would the audit notice a bug?

This is a stored result, and no run of the pipeline or the tests refreshes it. `./run sabotage`
writes it as `results/sabotage.md`, which `./run docs` copies here, and `results/sabotage.csv`,
which also gives each verdict's reason.

## Method

Each bug of `sabotage/bugs.yaml` is planted in a scratch copy of the project. A few checks of the
project's own claims are judged on the small grids of `sabotage/config.yaml`, and a few tests are
run, with the bug and without it. A crash does not count as a verdict. The command fails if a bug is
caught by nothing, or if one in scoring, noise or a solver changes no verdict. Name some bugs to try
only those, and replace their rows.

A dash means that none of those few noticed. The bugs were written by a model that knew the checks,
so they show what is covered, and are no sample of the bugs that could occur.
[Cross-checks](audit.md#cross-checks) says what is measured twice.

## Result
"""


def text(rows: list[Row]) -> str:
    by_verdict, by_test = (sum(bool(row.get(key)) for row in rows) for key in ("claim", "test"))
    missed = sum(not (row.get("claim") or row["test"]) for row in rows)
    summary = (
        f"Of {len(rows)} bugs, {by_verdict} change a verdict, {by_test} fail a test, "
        f"and {missed} do neither."
    )
    cells = [[row["area"], _bug(row), _verdict(row), _test(row)] for row in rows]
    table = Table("", "llll", ["Area", "Bug", "Verdict", "Test"], [cells])
    return f"{OPENING}\n{summary}\n\n{markdown.table(table).strip()}\n"


def _bug(row: Row) -> Cell:
    return Lines(Code(row["bug"]), row["what"])


def _verdict(row: Row) -> Cell:
    if not row.get("claim"):
        return "–"
    by = " (cross-check)" if "a cross-check disagrees" in row["reason"] else ""
    return Lines(Code(row["claim"]), f"{row['before']} → {row['after']}{by}")


def _test(row: Row) -> Cell:
    return Lines(*map(Code, row["test"].split("::"))) if row["test"] else "–"
