"""A table of typed cells, which each writer can set in its own format."""

from collections.abc import Sequence
from dataclasses import dataclass

from halfspaces.report.render.cells import Cell

Row = Sequence[Cell]


@dataclass(frozen=True)
class Table:
    title: Cell
    align: str  # a letter for each column: "l" for left or "r" for right
    header: Row
    groups: Sequence[Sequence[Row]]  # the rows, in groups that a rule separates
    source: str = ""  # the result table behind it
    long: bool = False  # whether it may break across pages
    note: Cell = ""  # what its caption must say, in every format

    def __post_init__(self) -> None:
        for row in (self.header, *self.rows):
            if len(row) != len(self.align):
                raise ValueError(f"{self.title}: expected {len(self.align)} cells, got {row}")

    @property
    def rows(self) -> list[Row]:
        return [row for group in self.groups for row in group]
