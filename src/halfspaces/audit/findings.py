"""What one check found, and the words for it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import pandas as pd

from halfspaces.core import tables

Outcome = Literal["pass", "fail", "undecided"]
SEVERITY: dict[str, int] = {"pass": 0, "undecided": 1, "fail": 2}


@dataclass(frozen=True)
class Finding:
    outcome: Outcome
    reason: str
    measured: float | None = None
    bound: float | None = None
    details: list[dict[str, Any]] = field(default_factory=list)  # a cell each, or the worst row
    # For each cell or row, the interval of the room it has: negative where it breaks the check.
    room: list[list[float]] = field(default_factory=list)


def cells(frame: pd.DataFrame, keys: list[str]) -> Iterator[tuple[dict[str, Any], pd.DataFrame]]:
    """The rows of each combination of the keys, with that combination."""
    if not keys:
        yield {}, frame
        return
    for _, rows in frame.groupby(keys, dropna=False):
        yield known(rows.iloc[0][keys]), rows


def coordinates(frame: pd.DataFrame) -> list[str]:
    """The paper's noise rates are tied to epsilon; those of the slides stand by themselves."""
    untied = "eta_over_epsilon" in frame and frame["eta_over_epsilon"].isna().all()
    return [column for column in (*tables.COORDINATES, *["eta"] * bool(untied)) if column in frame]


def symbols(frame: pd.DataFrame) -> list[str]:
    """The columns that place the rows on a grid: those that the rows name, or the usual ones."""
    named = frame["symbols"].dropna().unique() if "symbols" in frame else []
    own = [symbol for names in named for symbol in names.split()]
    return list(dict.fromkeys([*own, "delta"] if own else tables.SYMBOLS))


def known(row: "pd.Series[Any]") -> dict[str, Any]:
    """A row's filled columns, as plain Python values."""
    return {str(key): value for key, value in row.dropna().to_dict().items()}


def place(cell: Mapping[str, Any]) -> str:
    """For example "abl, sphere, d = 10"."""
    parts = [
        value if isinstance(value, str) else f"{key} = {value:.4g}"
        for key, value in cell.items()
        if key != "method"
    ]
    return ", ".join(parts).replace("eta_over_epsilon", "eta/epsilon") or "the one cell"


def grid(frame: pd.DataFrame) -> str:
    """What the rows range over, for example "sphere; d = 10, 40; k = 1 to 27 (27 values)"."""
    parts = []
    columns = dict.fromkeys([*coordinates(frame), *symbols(frame)])
    for column in (column for column in columns if column in frame):
        values = sorted(set(frame[column].dropna()), key=lambda v: (isinstance(v, str), v))
        if not values:
            continue
        if any(isinstance(value, str) for value in values):
            parts.append(", ".join(map(str, values)))
        elif len(values) > 6:
            parts.append(f"{column} = {values[0]:.3g} to {values[-1]:.3g} ({len(values)} values)")
        else:
            parts.append(f"{column} = {', '.join(f'{value:.3g}' for value in values)}")
    return "; ".join(parts).replace("eta_over_epsilon", "eta/epsilon")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
