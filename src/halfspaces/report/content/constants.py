"""The paper's constants: those of Definition 4.1 as measured, and those that its proofs need."""

import numpy as np

from halfspaces.report.names import MARGINALS, name
from halfspaces.report.render.cells import Cell, Math, Number, Phrase, number
from halfspaces.report.render.table import Row, Table
from halfspaces.report.results import Results

SOURCE = "results/tables/quantities.csv"


def admissibility(results: Results) -> Table:
    """The extreme of each quantity over every plane, dimension, angle and band on its grid."""
    rows: list[Row] = []
    for marginal in MARGINALS:
        by_quantity = dict(iter(results.rows("quantities", marginal=marginal).groupby("quantity")))
        moment, tail = by_quantity["band-moment"], by_quantity["norm-tail"]
        constants = [
            by_quantity["least-density"]["value"].min(),
            by_quantity["greatest-density"]["value"].max(),
            by_quantity["least-c5"]["value"].max(),
            by_quantity["disagreement-per-angle"]["value"].min(),
            (moment["value"] / (moment["r"] ** 2 + moment["b"] ** 2)).max(),
            (tail["value"] * np.exp(tail["t"])).max(),
        ]
        rows.append([name(marginal), *(number(constant, 3) for constant in constants)])
    c_8 = Phrase(Math("c_8"), ", ", Math(r"\lambda=0"))
    header: Row = ["Marginal", *map(Math, ("c_2", "c_3", "c_5", "c_6")), c_8, Math("c_9")]
    return Table("The best constants of Definition 4.1", "lrrrrrr", header, [rows], SOURCE)


def certified(results: Results) -> Table:
    """The constants that meet all the repaired inequalities, and the noise that they tolerate."""
    sphere = _certified(results, "sphere", "malicious")
    gaussian = _certified(results, "gaussian", "label")

    def both(label: Cell, case: str, digits: int = 2) -> Row:
        return [label, number(sphere.get(case), digits), number(gaussian.get(case), digits)]

    def times(constant: float | None, unit: str) -> Cell:
        return Phrase(Number(constant), Math(rf"\cdot {unit}"))

    per_round = r"2^{-k}/\sqrt{d}"
    constants: list[Row] = [
        [Math("b_k"), times(sphere["band"], per_round), times(gaussian["band"], "2^{-k}")],
        [Math("r_k"), Math(r"\pi 2^{-k}"), Math(r"\min(\pi 2^{1-k}, \pi/2)")],
        [
            Math(r"\tau_k"),
            times(sphere.get("tau"), per_round),
            times(gaussian.get("tau"), r"\min(b_{k-1}, 1)"),
        ],
        [Math(r"\kappa"), Number(sphere["kappa"]), Number(gaussian["kappa"])],
        both(Math(r"\xi"), "xi"),
        both(Phrase(Math(r"z_k/\tau_k"), " at most"), "spread"),
    ]
    noise = [
        both(Phrase(Math("c"), " proved, in ", Math(r"\eta \le c\epsilon")), "ratio"),
        both(Phrase("Least ", Math(r"\eta/\epsilon"), " measured"), "measured"),
    ]
    labels = [both("Labels by Lemma H.2, roughly", "labels", 1), both("Labels used", "used")]
    header: Row = ["Quantity", f"{name('sphere')}, malicious", f"{name('gaussian')}, label"]
    source = f"{SOURCE} and tolerance.csv"
    return Table("What the proofs certify", "lrr", header, [constants, noise, labels], source)


def _certified(results: Results, marginal: str, noise: str) -> dict[str, float]:
    """The cases of the quantity `certified`, with the tolerance and the labels of our runs."""
    found = results.rows("quantities", quantity="certified", marginal=marginal)
    measured = results.rows("tolerance", learner="abl", marginal=marginal, noise=noise)
    size = results.config["learners"]["abl"]["m"]
    return dict(zip(found["case"], found["value"], strict=True)) | {
        "measured": (measured["tolerance"] / measured["epsilon"]).min(),
        "used": size["per_dimension"] * found["d"].max() + size["plus"],
    }
