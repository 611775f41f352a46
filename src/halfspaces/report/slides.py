"""The learners of the slides: by noise model, on other problems, and at equal draws."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from halfspaces.report.names import MARGINALS, name
from halfspaces.report.results import Results
from halfspaces.report.table import Row, Table
from halfspaces.report.text import Pairs, escape, number, power

SOURCE = "results/tables/guarantee.csv"
BUDGETS = (5, 6, 7, 8)  # draws, as powers of ten
NOISY, CLEAN = r"$\eta+\epsilon$", r"$\epsilon$"


@dataclass(frozen=True)
class Line:
    """A row of the table. It shows the trials that one check of one claim is about."""

    learner: str
    assumption: str
    proper: bool
    claim: str
    check: str = "guarantee"


NOISE_MODELS = {
    "none": [Line("linear-program", "none", True, "halg-realizable")],
    "random": [
        Line("rcn-perceptron", "margin", True, "halg-rcn-bfkv", "with-a-margin"),
        Line("decision-list-ellipsoid", "none", False, "halg-rcn-bfkv", "without-a-margin"),
    ],
    "Massart": [
        Line("decision-list", "margin", False, "halg-dgt-theorem", "with-a-margin"),
        Line("decision-list-ellipsoid", "none", False, "halg-dgt-theorem", "without-a-margin"),
        Line("decision-list-forster", "none", False, "halg-dkt-bit-free"),
        Line("filtertron", "margin", True, "halg-ckmy-proper"),
        Line("perspectron", "margin", True, "halg-later-perspectron"),
        Line("massart-boost", "weak learner", False, "halg-boosting-theorem"),
        Line("massart-boost-rectangles", "weak learner", False, "halg-boosting-theorem"),
        Line("active-perceptron", "sphere", True, "halg-prior-sphere"),
        Line("sigmoid", "well-behaved", True, "halg-dktz-massart-theorem"),
        Line("sigmoid-fixed", "well-behaved", True, "halg-sgd-corollary"),
    ],
    "Tsybakov": [
        Line("tsybakov", "well-behaved", True, "halg-tsybakov-theorem"),
        Line("tsybakov-polytime", "well-behaved", True, "halg-tsybakov-polytime"),
    ],
}


def by_noise_model(results: Results) -> Table:
    groups = [
        [[noise * (line is lines[0]), *_line(results, line)] for line in lines]
        for noise, lines in NOISE_MODELS.items()
    ]
    header = ["Noise", "Learner", "Assumes", "Proper", "Promise", "Problem", "Worst error"]
    title = "The learners of the slides, as reconstructed, by noise model"
    return Table(title, "llllllrl", [*header, "Verdict"], groups, SOURCE)


def _line(results: Results, line: Line) -> Row:
    entry = results.entry(line.claim)
    wanted = {key: tuple(v) for key, v in entry["checks"][line.check]["check"]["rows"].items()}
    trials = results.rows("guarantee", **wanted | {"learner": line.learner})
    noisy = line.assumption not in ("sphere", "well-behaved")
    promise = trials["epsilon"] + (trials["eta"] if noisy else 0)
    worst = (trials["error"] / promise).astype(float).nlargest(1).index
    return [
        *(name(line.learner), line.assumption, "yes" if line.proper else "no"),
        f"{NOISY if noisy else CLEAN} = {power(promise[worst].max())}",
        ", ".join(map(name, sorted(set(trials["marginal"])))),
        *(number(trials["error"][worst].max()), rf"\textbf{{{entry['verdict']}}}"),
    ]


def other_problems(results: Results) -> Table:
    """The worst disagreement of any trial, where the aim is 0.01."""
    learners = ("average", "sigmoid", "tsybakov", "tsybakov-polytime")
    trials = results.rows("guarantee", learner=learners, epsilon=0.01).fillna({"alpha": 0})
    rows: list[Row] = []
    for _, one in trials.groupby(["noise", "case", "alpha", "marginal"]):
        first = one.iloc[0]
        level = rf"\alpha={first['alpha']:g}" if first["alpha"] else rf"\eta={first['eta']:g}"
        errors = (one[one["learner"] == learner]["error"] for learner in learners)
        problem = [escape(first["case"]), f"${level}$", name(first["marginal"])]
        rows.append([*problem, *(number(error.max(skipna=False)) for error in errors)])
    header = ["Noise", "", "Marginal", *map(name, learners)]
    return Table("Other marginals and patterns of noise", "lllrrrr", header, [rows], SOURCE)


def equal_draws(results: Results) -> Table:
    """The least median angle among the sample sizes whose median draws fit each budget."""
    trials = results.rows("guarantee", case="quadrant", epsilon=0.005)
    medians = trials.groupby(["learner", "samples"])[["angle", "labels", "draws"]].median()
    rows: list[Row] = [
        [
            name(str(learner)),
            *(number(one[one["draws"] <= 1.01 * 10**n]["angle"].min()) for n in BUDGETS),
            number((one["draws"] / one["labels"]).max()),
        ]
        for learner, one in medians.groupby("learner")
    ]
    header = ["Learner", *(f"$10^{n}$ draws" for n in BUDGETS), "Draws a label"]
    return Table("The angle reached at equal draws", "lrrrrr", header, [rows], SOURCE)


def well_behaved(results: Results) -> Table:
    rows: list[Row] = []
    for marginal in MARGINALS:
        of = dict(iter(results.rows("quantities", marginal=marginal).groupby("quantity")))
        least, greatest = (
            of["density-on-disc"]["value"].min(),
            of["density-in-plane"]["value"].max(),
        )
        tail = of["tail-in-plane"].query("t == 4")["value"].max()
        constants = (least, greatest, max(greatest, 1 / least), tail)
        rows.append([name(marginal), *(number(constant, 3) for constant in constants)])
    header = ["Marginal", "Least density", "Greatest density", "$U$", "Mass beyond 4"]
    source = "results/tables/quantities.csv"
    return Table("Well-behavedness, with $R=1/2$", "lrrrr", header, [rows], source)


def numbers(results: Results) -> Pairs:
    def values(quantity: str, **wanted: Any) -> "pd.Series[float]":
        return results.rows("quantities", quantity=quantity, **wanted)["value"]

    def trials(learner: str | tuple[str, ...], column: str, **wanted: Any) -> "pd.Series[float]":
        return results.rows("guarantee", learner=learner, **wanted)[column]

    lift = {"marginal": "lift", "noise": "massart", "eta": 0.2, "samples": 1e4}
    convex = tuple(f"convex-{c}" for c in ("hinge", "logistic", "squared", "exponential"))
    ablations = ("convex-leaky-relu", "filtertron-no-filter", "perspectron-no-denominator")
    boosters = ("massart-boost", "massart-boost-rectangles")
    ramp, stalled = {"case": "ramp", "epsilon": 0.003}, {"case": "ramp", "alpha": 0.5}
    most = trials("tsybakov", "samples", **stalled).max()
    spans = {
        "lift/learners": trials(("decision-list", "filtertron", "perspectron"), "error", **lift),
        "lift/convex": trials((*convex, "convex-leaky-relu"), "error", **lift),
        "lift/ablations": trials(ablations, "error", **lift),
        "lift/opt": trials("decision-list", "opt", **lift),
        "triple/error": values("triple-error"),
        "triple/gap": values("triple-gap"),
        "triple/normalized": values("triple-normalized-error"),
        "blum/convex": values("blum-error", case=("hinge", "logistic", "squared", "exponential")),
        "blum/normalized": values("blum-normalized-error"),
        "blum/list": values("blum-list-error"),
        "boosting/advantage": trials(boosters, "advantage"),
        "boosting/flip-rate": trials(boosters, "flip_rate"),
        "boosting/no-withholding": trials("massart-boost-no-withholding", "flip_rate"),
        "boosting/published": values("stopping-rule", case="published"),
        "boosting/amended": values("stopping-rule", case="amended"),
        "quadrant/exact": values("convex-angle", eta=0.4),
        "quadrant/convex": trials((*convex, "convex-leaky-relu"), "angle", case="quadrant"),
        "quadrant/sigmoid": trials("sigmoid", "angle", epsilon=0.006),
        "quadrant/sigmoid-high": trials("sigmoid", "angle", epsilon=0.012),
        "quadrant/high-d": trials("sigmoid", "d", epsilon=0.012),
        "ramp/baselines": trials(("average", "convex-hinge"), "angle", **ramp),
        "ramp/regret": trials("tsybakov-regret", "angle", **ramp),
        "ramp/most-samples": pd.Series([most]),
        "ramp/unlimited": values("unlimited-data-angle", alpha=0.5),
        "ramp/needed": values("certificate-examples", alpha=0.5, theta=0.01),
        "ramp/needed-at-0.75": values("certificate-examples", alpha=0.75, theta=0.01),
        "least-degree": values("least-degree"),
        **{f"hidden-degree/{k}": values("hidden-degree", k=k) for k in (4, 8, 12)},
    }
    for learner in ("tsybakov", "tsybakov-polytime"):
        spans[f"ramp/{learner}"] = trials(learner, "angle", **ramp)
        spans[f"ramp/{learner}/stalled"] = trials(learner, "angle", samples=most, **stalled)
        for cost in ("labels", "draws"):
            yield f"ramp/{learner}/{cost}", number(trials(learner, cost, **ramp).median())
    for key, found in spans.items():
        yield key, " to ".join(dict.fromkeys([number(found.min()), number(found.max())]))
    yield "good-region/distributions", number(len(values("good-region")))
