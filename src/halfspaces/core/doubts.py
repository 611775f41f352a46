"""Whether a row agrees with its cross-checks.

A cross-check measures a trial a second time, by other means. For a column such as `error` it adds
`error_low` and `error_high`, or one of them. A row that stands for a whole trial or for many, such
as a round or a tolerance, holds instead the `doubt` that those trials raise.
"""

from collections.abc import Iterable, Mapping
from math import inf
from typing import Any

from halfspaces.core.tables import CROSS_CHECKED, Row


def doubt(row: Mapping[str, Any]) -> str | None:
    """The first disagreement, in words. A value that is missing raises none."""
    if isinstance(row.get("doubt"), str):
        return str(row["doubt"])
    for column, (witness, _) in CROSS_CHECKED.items():
        if (value := row.get(column)) is None:
            continue
        low, high = row.get(f"{column}_low", -inf), row.get(f"{column}_high", inf)
        if value < low:
            return f"{column} is {value:.4g}, below the {low:.4g} set by {witness}"
        if value > high:
            return f"{column} is {value:.4g}, above the {high:.4g} set by {witness}"
    return None


def inherited(trials: Iterable[Mapping[str, Any]]) -> Row:
    """The columns of a row that rests on these trials."""
    checked = [trial for trial in trials if trial.get("cross_checked")]
    if not checked:
        return {}
    return {"cross_checked": len(checked), "doubt": next(filter(None, map(doubt, checked)), None)}
