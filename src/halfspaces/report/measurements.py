"""Tables of what was measured, cell by cell."""

from typing import Any

import pandas as pd

from halfspaces.report.names import MARGINALS, name
from halfspaces.report.results import Results
from halfspaces.report.table import Row, Table
from halfspaces.report.text import escape, fixed, number, power


def cells(results: Results) -> Table:
    """The paper's algorithms: the guarantee and the tolerance, side by side."""
    guarantee = results.rows("guarantee", learner="abl").query("eta > 0")
    tolerance = results.rows("tolerance", learner="abl")
    keys = ["noise", "d", "epsilon"]
    groups = []
    for marginal in sorted(set(guarantee["marginal"]), key=_rank):
        rows: list[Row] = []
        here = guarantee[guarantee["marginal"] == marginal]
        for _, trials in here.groupby([*keys, "eta_over_epsilon"]):
            first = trials.iloc[0]
            shared = [*keys, "marginal"]
            found = tolerance[(tolerance[shared] == first[shared]).all(axis=1)]
            harm = trials["error"] / trials["epsilon"]
            rows.append(
                [
                    *(escape(name(marginal)), escape(first["noise"])),
                    *(number(first["d"]), power(first["epsilon"])),
                    *(fixed(first["eta_over_epsilon"]), escape(first["attack"])),
                    *(f"{len(trials) - (harm <= 1).sum()}/{len(trials)}", fixed(harm.max())),
                    *(_tolerance(found.iloc[0]) if len(found) else ["", ""]),
                ]
            )
        groups.append(rows)
    header = ["Marginal", "Noise", "$d$", r"$\epsilon$", r"$\eta/\epsilon$", "Attack", "Failed"]
    header += [r"Worst err$/\epsilon$", r"Tolerance$/\epsilon$", "Attack"]
    source = "results/tables/guarantee.csv and tolerance.csv"
    return Table("Every cell of the paper's algorithms", "llrrrlrrll", header, groups, source, True)


def verdict_counts(results: Results) -> Table:
    sources = sorted({entry["source"] for entry in results.entries})
    rows: list[Row] = [
        [source, *map(number, results.counts(source).values())] for source in sources
    ]
    header = ["Source", *results.counts()]
    return Table("Verdicts", "lrrrrrr", header, [rows], "results/audit.csv")


def _tolerance(row: "pd.Series[Any]") -> list[str]:
    point, low, high = (fixed(row[key] / row["epsilon"]) for key in ("tolerance", "low", "high"))
    return [f"{point} [{low}, {high}]{'' if row['status'] == 'ok' else '*'}", escape(row["attack"])]


def _rank(marginal: str) -> tuple[int, str]:
    return [*MARGINALS, marginal].index(marginal), marginal
