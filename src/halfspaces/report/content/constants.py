"""The paper's constants: those of Definition 4.1 as measured, and those that its proofs need."""

import numpy as np

from halfspaces.report.names import MARGINALS, name
from halfspaces.report.render.cells import Math, Phrase, number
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
    """The noise rate and the labels that the proofs give, beside those of our runs."""
    rows: list[Row] = []
    for marginal, noise in (("sphere", "malicious"), ("gaussian", "label")):
        found = results.rows("quantities", quantity="certified", marginal=marginal)
        proof = found.set_index("case")["value"]
        problem = {"learner": "abl", "marginal": marginal, "noise": noise}
        measured = results.rows("tolerance", **problem)
        size = results.config["learners"]["abl"]["m"]
        rows.append(
            [
                f"{name(marginal)}, {noise}",
                *(number(proof[key], 3) for key in ("band", "kappa", "spread")),
                number(proof["ratio"], 1),
                number((measured["tolerance"] / measured["epsilon"]).min()),
                number(proof["labels"], 1),
                number(size["per_dimension"] * found["d"].max() + size["plus"]),
            ]
        )
    header: Row = [
        *("Case", "Band", Math(r"\kappa"), Math(r"z/\tau")),
        *(Phrase(Math(r"\eta/\epsilon"), " proved"), "measured", "Labels proved", "used"),
    ]
    source = f"{SOURCE} and tolerance.csv"
    return Table("What the proofs certify", "lrrrrrrr", header, [rows], source)
