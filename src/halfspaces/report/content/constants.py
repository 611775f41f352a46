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
    malicious = _certified(results, "sphere", "malicious")
    flipped = _certified(results, "sphere", "label")
    flipped |= {"ratio": flipped["label-ratio"], "xi": np.nan}  # Figure 3 removes no outliers
    gaussian = _certified(results, "gaussian", "label")

    def each(label: Cell, case: str, digits: int = 2) -> Row:
        columns = (malicious, flipped, gaussian)
        return [label, *(number(column.get(case), digits) for column in columns)]

    def scaled(label: str, case: str, gaussian_unit: str) -> Row:
        on_sphere = Phrase(Number(malicious[case]), Math(r"\cdot 2^{-k}/\sqrt{d}"))
        for_gaussian = Phrase(Number(gaussian[case]), Math(rf"\cdot {gaussian_unit}"))
        return [Math(label), on_sphere, on_sphere, for_gaussian]

    radius = Math(r"\pi 2^{-k}")
    constants: list[Row] = [
        scaled("b_k", "band", "2^{-k}"),
        [Math("r_k"), radius, radius, Math(r"\min(\pi 2^{1-k}, \pi/2)")],
        scaled(r"\tau_k", "tau", r"\min(b_{k-1}, 1)"),
        each(Math(r"\kappa"), "kappa"),
        each(Math(r"\xi"), "xi"),
        each(Phrase(Math(r"z_k/\tau_k"), " at most"), "spread"),
    ]
    noise = [
        each(Phrase(Math("c"), " proved, in ", Math(r"\eta \le c\epsilon")), "ratio"),
        each(Phrase("Least ", Math(r"\eta/\epsilon"), " measured"), "measured"),
    ]
    labels = [each("Labels by Lemma H.2, roughly", "labels", 1), each("Labels used", "used")]
    problems = (("sphere", "malicious"), ("sphere", "label"), ("gaussian", "label"))
    header: Row = ["Quantity", *(f"{name(marginal)}, {kind}" for marginal, kind in problems)]
    source = f"{SOURCE} and tolerance.csv"
    return Table("What the proofs certify", "lrrr", header, [constants, noise, labels], source)


def _certified(results: Results, marginal: str, noise: str) -> dict[str, float]:
    """The cases of the quantity `certified`, with the tolerance and the labels of our runs."""
    found = results.rows("quantities", quantity="certified", marginal=marginal)
    measured = results.rows("tolerance", learner="abl", marginal=marginal, noise=noise)
    size = results.config["learners"]["abl"]["m"]
    return dict(zip(found["case"], found["value"], strict=True)) | {
        "measured": (measured["tolerance"] / measured["epsilon"]).min(),
        "used": size["per_dimension"] * found["d"].max() + size["plus"],
    }
