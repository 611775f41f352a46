"""No check decides anything from rows that disagree with their own cross-checks."""

import pandas as pd

from halfspaces.audit.findings import Finding, coordinates, counted, known, place
from halfspaces.core.doubts import doubt


def objection(frame: pd.DataFrame) -> Finding | None:
    """Only some trials are cross-checked, and those of version 0.1.0 are not, so a row without
    cross-checks raises no objection."""
    if "cross_checked" not in frame:
        return None
    checked = [known(row) for _, row in frame[frame["cross_checked"] > 0].iterrows()]
    doubted = [row for row in checked if doubt(row)]
    if not doubted:
        return None
    first = doubted[0]
    where = place({key: first[key] for key in [*coordinates(frame), "trial"] if key in first})
    reason = (
        f"a cross-check disagrees on {len(doubted):,} of {counted(len(checked), 'row')}: for "
        f"{where}, {doubt(first)}; the code that produced them must be mended to settle it"
    )
    return Finding("undecided", reason)
