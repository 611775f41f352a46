"""How a quantity is declared, and how its rows reach the table `quantities`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from inspect import getdoc
from typing import Any, Literal

from numpy.random import Generator

Row = dict[str, Any]
Compute = Callable[[Generator], Iterator[Row]]
# A "search" optimizes numerically over part of the statement's range; a "solver" runs a convex
# program or a learner on a whole distribution; "sampling" leaves a statistical error.
Obtained = Literal["closed form", "enumeration", "quadrature", "search", "solver", "sampling"]

# These columns mean the same in every table, so a quantity need not explain them.
SHARED = ("marginal", "d", "epsilon", "eta", "delta", "trial")


@dataclass(frozen=True)
class Quantity:
    name: str
    location: str  # where the source speaks of it
    summary: str  # what its `value` is, in one line
    obtained: Obtained
    symbols: Mapping[str, str]  # its own columns, each with its meaning
    # General columns of the table, such as `t`, each with the symbol that it repeats. Claims that
    # users have written on those columns depend on them.
    copies: Mapping[str, str]
    compute: Compute

    def __call__(self, rng: Generator) -> Iterator[Row]:
        """Its rows, in its own symbols."""
        for row in self.compute(rng):
            if undeclared := row.keys() - {"value", *SHARED, *self.symbols}:
                raise ValueError(f"{self.name} does not declare {', '.join(sorted(undeclared))}")
            yield row

    def table_rows(self, rng: Generator) -> Iterator[Row]:
        about = {
            "quantity": self.name,
            "method": "sampled" if self.obtained == "sampling" else "exact",
            "obtained": self.obtained,
            "symbols": " ".join(self.symbols),
        }
        for row in self(rng):
            copied = {column: row[own] for column, own in self.copies.items() if own in row}
            yield about | row | copied


def quantity(
    name: str,
    location: str,
    *,
    obtained: Obtained,
    symbols: Mapping[str, str] | None = None,
    copies: Mapping[str, str] | None = None,
) -> Callable[[Compute], Quantity]:
    """Declare a function that yields rows. The first line of its docstring is the summary."""

    def declare(compute: Compute) -> Quantity:
        summary = getdoc(compute)
        if not summary:
            raise ValueError(f"{name} needs a docstring that says what its value is")
        first_line = summary.splitlines()[0]
        return Quantity(name, location, first_line, obtained, symbols or {}, copies or {}, compute)

    return declare
