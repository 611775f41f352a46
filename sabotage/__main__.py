"""Plant each bug in a scratch copy, and see which verdict and which test catch it."""

import argparse
import csv
import os
import sys
from concurrent.futures import ThreadPoolExecutor

from halfspaces.core.files import write_csv, write_text
from halfspaces.core.schema import one_of
from halfspaces.core.tables import Row
from sabotage import bugs, page, scratch

COLUMNS = ("bug", "area", "what", "file", "claim", "before", "after", "reason", "test", "caught")
TABLE = bugs.ROOT / "results/sabotage.csv"
Baseline = dict[str, str]  # the verdict without any bug, by a claim and its checks


def baseline(chosen: list[bugs.Bug]) -> Baseline:
    """A verdict that is already undecided, or a test that already fails, would show nothing."""
    wanted = list({repr(one): one for bug in chosen for one in bug.claims.items()}.values())
    with scratch.copy(None) as project:
        found = scratch.verdicts(project, wanted)
        test = scratch.first_failure(project, sorted({t for bug in chosen for t in bug.tests}))
    faults = [f"{test} fails"] if test else []
    for (claim, _), entry in zip(wanted, found, strict=True):
        if entry["verdict"] in ("inconclusive", scratch.CRASHED):
            faults.append(f"{claim}: {entry['verdict']}: {entry['reason']}")
    if faults:
        sys.exit("\n".join(["Without any bug:", *faults]))
    return {repr(one): entry["verdict"] for one, entry in zip(wanted, found, strict=True)}


def attempt(name: str, bug: bugs.Bug, before: Baseline) -> Row:
    wanted = list(bug.claims.items())
    with scratch.copy(bug) as project:
        found, test = scratch.verdicts(project, wanted), scratch.first_failure(project, bug.tests)
    row: Row = {"bug": name, "area": bug.area, "what": bug.what, "file": bug.file, "test": test}
    for one, entry in zip(wanted, found, strict=True):
        if entry["verdict"] == scratch.CRASHED:
            row["reason"] = f"a job crashed: {entry['reason']}"
        elif entry["verdict"] != before[repr(one)] and "claim" not in row:
            change = {"before": before[repr(one)], "after": entry["verdict"]}
            row |= {"claim": one[0], **change, "reason": entry["reason"]}
    a_test_is_enough = bug.area not in bugs.MUST_CHANGE_A_VERDICT
    row["caught"] = "claim" in row or (a_test_is_enough and test is not None)
    print(f"{name}: {row.get('claim', 'no verdict')}; {test or 'no test'}", flush=True)
    return row


def record(row: Row, names: list[str]) -> None:
    """The row replaces that of an earlier run. The page is written once every bug has a row."""
    stored = TABLE.read_text(encoding="utf-8").splitlines() if TABLE.exists() else []
    by_name: dict[str, Row] = {one["bug"]: one for one in (*csv.DictReader(stored), row)}
    rows = [by_name[name] for name in names if name in by_name]
    write_csv(TABLE, COLUMNS, rows)
    if len(rows) == len(names):
        write_text(TABLE.with_suffix(".md"), page.text(rows))


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run sabotage", description=__doc__)
    parser.add_argument("names", nargs="*", help="bugs of sabotage/bugs.yaml; by default, all")
    parser.add_argument("--cores", type=int, default=os.cpu_count(), help="bugs tried at once")
    given, every = parser.parse_args(), bugs.every()
    try:
        chosen = {name: every[one_of(name, every, "bug")] for name in given.names} or every
    except ValueError as error:
        parser.error(str(error))
    if given.cores < 1:
        parser.error("--cores must be at least 1")

    before = baseline(list(chosen.values()))
    survivors = []
    with ThreadPoolExecutor(given.cores) as pool:
        for row in pool.map(lambda name: attempt(name, chosen[name], before), chosen):
            record(row, list(every))
            if not row["caught"]:
                survivors.append(row["bug"])
    if survivors:
        sys.exit(f"Not caught as they must be: {', '.join(survivors)}")


if __name__ == "__main__":
    main()
