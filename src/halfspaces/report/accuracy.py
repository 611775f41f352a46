"""Accuracies on fixed data: comparisons, a user's classifiers, and the published experiments."""

from math import sqrt

import pandas as pd
from scipy.stats import t as student

from halfspaces.core.geometry import Array
from halfspaces.report.names import CLASSIFIERS, PLANTED, classifier, name
from halfspaces.report.results import Results
from halfspaces.report.table import Row, Table
from halfspaces.report.text import escape, fixed, power

BASELINE, SOURCE = "logistic", "results/tables/comparison.csv"
METHOD = (
    "Accuracy in percent on held-out folds, which get no planted noise. In brackets, the "
    "difference from logistic regression on the same folds, with its 90% interval."
)


def interval(differences: "pd.Series[float]") -> tuple[float, float]:
    """The mean over k folds, and the half-width of its 90% interval.

    Folds share most of their training rows, so the variance of the mean is taken to be
    1/k + 1/(k - 1) times theirs, and not 1/k.
    """
    k = len(differences)
    error = differences.std() * sqrt(1 / k + 1 / (k - 1))
    return float(differences.mean()), float(student.ppf(0.95, k - 1) * error)


def signed(differences: "pd.Series[float]") -> str:
    mean, half = interval(100 * differences)
    return f"{round(mean, 1) + 0:+.1f} ± {half:.1f}"


def summary(folds: pd.DataFrame) -> list[list[str]]:
    """One data set's comparison in plain text: a header, and a row for each learner."""
    conditions = list(dict.fromkeys(zip(folds["noise"], folds["eta"], strict=True)))
    accuracy = folds.set_index(["learner", "noise", "eta", "trial"])["accuracy"].sort_index()
    present = set(folds["learner"])
    learners = [key for key in CLASSIFIERS if key in present] + sorted(present - set(CLASSIFIERS))

    def cell(learner: str, noise: str, eta: float) -> str:
        own, theirs = (pd.Series(accuracy.loc[key, noise, eta]) for key in (learner, BASELINE))
        return f"{100 * own.mean():.1f}" + f" ({signed(own - theirs)})" * (learner != BASELINE)

    header = [PLANTED[noise] + f", {100 * eta:g}%" * (eta > 0) for noise, eta in conditions]
    rows = [[classifier(key), *(cell(key, *one) for one in conditions)] for key in learners]
    return [["Learner", *header], *rows]


def comparisons(results: Results) -> dict[str, Table]:
    """Keyed by position, since a data set's name is the user's text."""
    tables = {}
    for position, (dataset, folds) in enumerate(results.rows("comparison").groupby("dataset"), 1):
        header, *rows = ([_latex(cell) for cell in row] for row in summary(folds))
        first = folds.fillna({"notes": ""}).iloc[0]
        size = f"{first['rows']:,} rows, {first['columns']:,} columns"
        title = escape(f"{dataset}: {size}. {first['notes']}".strip().removesuffix("."))
        body: list[Row] = [list(row) for row in rows]
        columns = "l" * len(header)
        tables[f"data-{position}"] = Table(title, columns, header, [body], SOURCE)
    return tables


def your_tolerances(results: Results) -> Table:
    """The user's classifiers, beside the learners that were measured on the same problems."""
    problem = ["marginal", "noise", "d", "epsilon"]
    own = results.rows("tolerance", learner=tuple(results.config["classifiers"]))
    others = results.rows("tolerance", learner=("abl", "averaging", "hinge"), method="sampled")
    both = pd.concat([own, others.merge(own[problem].drop_duplicates())])
    groups: list[list[Row]] = [
        [
            [
                *(escape(name(row["learner"])), row["noise"], power(row["d"])),
                *(power(row["epsilon"]), fixed(row["tolerance"] / row["epsilon"])),
                f"{fixed(row['low'] / row['epsilon'])} to {fixed(row['high'] / row['epsilon'])}",
                *(row["attack"], row["status"]),
            ]
            for _, row in rows.iterrows()
        ]
        for _, rows in both.groupby(problem)
    ]
    header = ["Learner", "Noise", "$d$", r"$\epsilon$", r"$\eta/\epsilon$", "Interval"]
    header += ["Worst attack", "Status"]
    title = "The tolerance of your classifiers, on the sphere"
    return Table(title, "llrrrlll", header, groups, "results/tables/tolerance.csv")


def published(rows: pd.DataFrame, table: str) -> Table:
    """Ours beside theirs, in percent, at every tenth of eta."""
    by = "case" if table == "adult" else "noise"
    rows = rows[rows["eta"].isin([0, 0.1, 0.2, 0.3, 0.4])].sort_values("eta")
    shown = ["accuracy", "published", "published_sd"]

    def cell(shares: Array) -> str:
        return _latex("{:.1f} ({:.1f} ± {:.1f})".format(*100 * shares))

    groups: list[list[Row]] = [
        [
            [str(setting), classifier(str(learner)), *map(cell, series[shown].to_numpy())]
            for learner, series in block.groupby("learner")
        ]
        for setting, block in rows.groupby(by)
    ]
    etas = [rf"$\eta={eta:g}$" for eta in sorted(set(rows["eta"]))]
    header = ["Scored on" if table == "adult" else "Noise", "Learner", *etas]
    title = f"{table.capitalize()} experiment: our accuracy, and in brackets the published one"
    return Table(title, "l" * len(header), header, groups, f"results/tables/{table}.csv")


def _latex(text: str) -> str:
    return escape(text).replace("(-", "(−").replace("−", r"\ensuremath{-}")
