"""The earlier learners beside the paper's, and their formulas beside their runs."""

from typing import Any

import pandas as pd

from halfspaces.report.comparison import COMMON_POINT
from halfspaces.report.names import EARLIER, name
from halfspaces.report.results import Results
from halfspaces.report.table import Row, Table
from halfspaces.report.text import Pairs, escape, fixed, number, power

PROBLEM = ["marginal", "noise", "d", "epsilon"]
SOURCE = "results/tables/tolerance.csv"
AGREEMENT = 0.15  # how near a sampled tolerance should come to its formula


def crossover(results: Results) -> Table:
    duels = _duels(results)
    dimensions = sorted(set(duels["d"]))
    groups = []
    for _, under_noise in duels.groupby("noise", sort=False):
        rows: list[Row] = []
        for _, one in under_noise.groupby(["rank", "marginal"]):
            first, ratios = one.iloc[0], {row["d"]: _ratio(row) for _, row in one.iterrows()}
            rows.append(
                [
                    *(escape(name(first["learner"])), first["noise"], name(first["marginal"])),
                    *(power(first["epsilon"]), first["method"]),
                    *(ratios.get(d, "") for d in dimensions),
                    _ahead_from(one),
                ]
            )
        groups.append(rows)
    header = ["Earlier learner", "Noise", "Marginal", r"$\epsilon$", "Method"]
    header += [*(f"${'d=' * (d == dimensions[0])}{d:.0f}$" for d in dimensions), "From"]
    title = "The paper's tolerance over each earlier learner's"
    return Table(title, "lllrl" + "r" * (len(dimensions) + 1), header, groups, SOURCE)


def agreement(results: Results) -> Table:
    rows: list[Row] = [
        [
            *(escape(name(str(learner))), str(noise), ", ".join(map(number, sorted(one["d"])))),
            f"{fixed(one['ratio'].min())} to {fixed(one['ratio'].max())}",
            f"{one['agrees'].sum()}/{len(one)}",
        ]
        for (learner, noise), one in _agreement(results).groupby(["learner", "noise"])
    ]
    header = ["Learner", "Noise", "$d$", "Sampled / exact", rf"Within {100 * AGREEMENT:g}\%"]
    return Table("Sampled tolerances against the formulas", "lllrr", header, [rows], SOURCE)


def numbers(results: Results) -> Pairs:
    pairs, duels = _agreement(results), _duels(results)
    yield "agreement/points", number(len(pairs))
    yield "agreement/within", number(pairs["agrees"].sum())
    yield "agreement/percent", number(100 * AGREEMENT)
    for noise in ("malicious", "label"):
        here = duels[duels["noise"] == noise]
        for key, lead in (("behind", -1), ("level", 0)):
            dimensions = sorted(set(here[here["lead"] == lead]["d"]))
            yield f"crossover/{noise}/{key}", ", ".join(f"{d:.0f}" for d in dimensions) or "none"
        yield f"crossover/{noise}/from", _ahead_from(here)
        yield f"crossover/{noise}/ratios", _span(here["tolerance_ours"] / here["tolerance"])

    for learner in ("hinge", "abl-no-removal", "abl"):
        rung = results.rows("tolerance", learner=learner, marginal="sphere", noise="malicious")
        rung = rung.merge(pd.DataFrame([COMMON_POINT]))
        yield f"ladder/{learner}", number((rung["tolerance"] / rung["epsilon"]).min())

    exact = results.rows("tolerance", method="exact", noise="malicious")
    filtered, plain = (exact[exact["learner"] == key] for key in ("kls-published", "averaging"))
    both = filtered.merge(plain, on=PROBLEM, suffixes=("", "_plain"))
    helped = both[both["tolerance"] > 1.001 * both["tolerance_plain"]]
    yield "pca/first-helps", number(helped["d"].min())

    trials = results.rows("guarantee", eta_over_epsilon=0)
    means = trials.groupby(["learner", "epsilon"], as_index=False)[["error", "labels"]].mean()
    passive, active = (means[means["learner"] == key] for key in ("max-margin", "abl"))
    for end, error in (("coarse", passive["error"].max()), ("fine", passive["error"].min())):
        yield f"equal-error/{end}/error", number(error)
        for key, cells in (("passive", passive), ("active", active)):
            yield f"equal-error/{end}/{key}", number(cells[cells["error"] <= error]["labels"].min())


def _agreement(results: Results) -> pd.DataFrame:
    sampled, exact = (results.rows("tolerance", method=method) for method in ("sampled", "exact"))
    both = sampled.merge(exact, on=["learner", *PROBLEM], suffixes=("", "_exact"))
    ratio = both["tolerance"] / both["tolerance_exact"]
    return both.assign(ratio=ratio, agrees=(ratio - 1).abs() <= AGREEMENT)


def _duels(results: Results) -> pd.DataFrame:
    """Each earlier learner on the problems that it shares with the paper's, at one epsilon.

    `lead` is 1 where the paper's interval lies above the other's, -1 where below, else 0.
    """
    ours = results.rows("tolerance", learner="abl")
    duels = results.rows("tolerance", learner=EARLIER).merge(
        ours, on=PROBLEM, suffixes=("", "_ours")
    )
    common = duels[duels["epsilon"] == COMMON_POINT["epsilon"]]
    others = duels[~duels["learner"].isin(common["learner"])]
    duels = pd.concat([common, others[others["epsilon"] == others["epsilon"].max()]])
    lead = 1 * (duels["low_ours"] > duels["high"]) - 1 * (duels["high_ours"] < duels["low"])
    duels = duels.assign(lead=lead, rank=duels["learner"].map(EARLIER.index))
    return duels.sort_values(["noise", "rank", "d"], ascending=[False, True, True])


def _ratio(duel: "pd.Series[Any]") -> str:
    ratio = f"{duel['tolerance_ours'] / duel['tolerance']:.2f}" if duel["tolerance"] > 0 else "--"
    return {1: rf"\textbf{{{ratio}}}", 0: ratio, -1: f"({ratio})"}[duel["lead"]]


def _ahead_from(duels: pd.DataFrame) -> str:
    """The least measured d from which the paper's algorithm leads at every measured d."""
    beyond = duels[~(duels["d"] <= duels[duels["lead"] < 1]["d"].max())]
    return number(beyond["d"].min()) if len(beyond) else "none"


def _span(values: "pd.Series[float]") -> str:
    return f"{fixed(values.min())} to {fixed(values.max())}"
