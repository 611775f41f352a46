"""From a claim's checks and controls to its verdict."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd

from halfspaces.audit import checks
from halfspaces.audit.claims import Bound, Check, Claim, FailureRate, Slope
from halfspaces.audit.expressions import evaluate
from halfspaces.audit.findings import Finding, grid
from halfspaces.core import tables

# The rows that a check may draw on, or None if some that it needs were never written.
Evidence = Callable[[Check], pd.DataFrame | None]

CHECKS: dict[type, Callable[[Any, pd.DataFrame], Finding]] = {
    Bound: checks.bound,
    FailureRate: checks.failure_rate,
    Slope: checks.slope,
}


def judge(claim: Claim, evidence: Evidence) -> dict[str, Any]:
    """The claim's entry in the audit, with everything that its checks found."""
    entry = claim.model_dump(exclude={"checks", "not_testable"})
    if claim.not_testable:
        return entry | {"verdict": "not-testable", "reason": claim.not_testable, "checks": {}}

    found: dict[str, dict[str, Any]] = {}
    for name, check in claim.checks.items():
        finding, rows = _examine(check, evidence)
        exact = isinstance(check, Bound) and "method" in rows and set(rows["method"]) == {"exact"}
        found[name] = asdict(finding) | {
            "check": check.model_dump(exclude_none=True),
            "table": (tables.MERGED / f"{check.table}.csv").as_posix(),
            "exact": exact,
            "rows": len(rows),
            "grid": grid(rows),
            "control": asdict(_examine(check.as_control(), evidence)[0]),
        }

    failed = [one for one in found.values() if one["outcome"] == "fail"]
    undecided = [one for one in found.values() if one["outcome"] == "undecided"]
    toothless = [one for one in found.values() if one["control"]["outcome"] != "fail"]
    deciding = [*failed, *undecided, *toothless, *found.values()][0]
    reason = deciding["reason"]
    if failed:
        verdict = "not-reproduced" if claim.tuned else "refuted"
    elif undecided:
        verdict = "inconclusive"
    elif toothless:
        verdict = "inconclusive"
        did = "passed too" if deciding["control"]["outcome"] == "pass" else "did not fail"
        reason = f"the control {did}: {deciding['control']['reason']}"
    else:
        verdict = "confirmed" if all(one["exact"] for one in found.values()) else "consistent"
    headline = {key: deciding[key] for key in ("measured", "bound", "table")}
    return entry | {"verdict": verdict, "reason": reason, **headline, "checks": found}


def select(check: Check, frame: pd.DataFrame) -> pd.DataFrame:
    """The rows that a check is about. A row whose hypothesis is unknown is kept."""
    for column, wanted in check.rows.items():
        frame = frame[frame[column].isin(wanted)]
    if check.when is not None:
        frame = frame[evaluate(check.when, frame) != 0]
    return frame.reset_index(drop=True)


def _examine(check: Check, evidence: Evidence) -> tuple[Finding, pd.DataFrame]:
    """The finding, and the rows that it rests on."""
    frame = evidence(check)
    if frame is None:
        reason = f"an experiment left no rows in {check.table}; rerun it"
        return Finding("undecided", reason), pd.DataFrame()
    frame = select(check, frame)
    if frame.empty:
        reason = f"no row of {check.table} meets its conditions; an experiment on them is needed"
        return Finding("undecided", reason), frame
    if check.when is not None and np.isnan(evaluate(check.when, frame)).any():
        return Finding("undecided", f"{check.when} cannot be evaluated on every row"), frame
    return CHECKS[type(check)](check, frame), frame
