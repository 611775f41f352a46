"""LocalizedClassifier against the usual classifiers: under attack, at scale, and on real data."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from timeit import repeat
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from halfspaces.core.geometry import Array, unit
from halfspaces.core.seeding import generator
from halfspaces.core.tables import Row
from halfspaces.data import public
from halfspaces.data.classifiers import LINEUP, recipe
from halfspaces.data.comparison import CLEAN, cross_validate
from halfspaces.data.planted import KINDS, plant
from halfspaces.problems.attacks import Candidate
from halfspaces.problems.instances import Instance
from halfspaces.trials.listed import meeting

N, D, ETA, TRIALS = 100_000, 20, 0.02, 5
HOMOGENEOUS = {
    name: recipe(LINEUP[name].path, fit_intercept=False)
    for name in ("localized", "logistic", "linear-svm")
}
CLEANLAB = recipe("cleanlab.classification.CleanLearning", find_label_issues_kwargs={"n_jobs": 1})


def attacked(config: dict[str, Any]) -> list[Row]:
    """True error on Gaussian data, under each attack that knows the target."""
    rows = []
    for noise, trial in product(("label", "malicious"), range(TRIALS)):
        instance = _instance(config["seed"], noise, trial)
        error = instance.source(0, "wedge", _attacks(config, noise)["wedge"][0]).problem.error
        for attack, x, y in _samples(config, instance):
            for name, one in HOMOGENEOUS.items():
                w = one.fitted(x, y, instance.seed).coef_[0]
                cell = {"noise": noise, **attack.describe(), "learner": name, "trial": trial}
                rows.append(cell | {"eta": ETA, "error": error(unit(w))})
    return rows


def scaling(config: dict[str, Any]) -> list[Row]:
    """The quickest of five fits on one thread, and the most memory that a fit allocates."""
    rows = []
    for n, noise in product((N, 10 * N), ("label", "malicious")):
        instance = _instance(config["seed"], noise, 0)
        parameters = _attacks(config, noise)["wedge"][0]
        batch = instance.source(ETA, "wedge", parameters).draw(n, None)
        for name in ("localized", "logistic"):
            fit = partial(HOMOGENEOUS[name].fitted, batch.x, batch.y, instance.seed)
            with threadpool_limits(1):
                seconds = min(repeat(fit, number=1, repeat=5))
            tracemalloc.start()
            fit()
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            rows.append(
                {"noise": noise, "learner": name, "n": n, "seconds": seconds, "bytes": peak}
            )
    return rows


def real(seed: int, dataset: str, folder: str) -> list[Row]:
    recipes = {name: LINEUP[name] for name in ("logistic", "localized")} | {"cleanlab": CLEANLAB}
    conditions = [CLEAN, *product(KINDS, (0.05, 0.1))]
    rows = cross_validate(public.load(dataset, Path(folder)), recipes, conditions, seed)
    return [{"dataset": dataset} | row for row in rows]


def _instance(seed: int, noise: str, trial: int) -> Instance:
    """Attacks that aim at an error aim at 2 eta."""
    return Instance.generate(seed, "gaussian", noise, D, 2 * ETA, "benchmark", trial)


def _attacks(config: dict[str, Any], noise: str) -> dict[str, list[dict[str, Any]]]:
    """Those that the one-shot hinge meets, each with its choices of parameters."""
    attacks: dict[str, list[dict[str, Any]]] = {}
    for attack in meeting(config, "hinge", "gaussian", noise):
        if "function" not in attack:
            attacks.setdefault(attack["name"], []).append(attack["parameters"])
    return attacks


def _samples(
    config: dict[str, Any], instance: Instance
) -> Iterator[tuple[Candidate, Array, Array]]:
    for name, choices in _attacks(config, instance.noise).items():
        for parameters in choices:
            batch = instance.source(ETA, name, parameters).draw(N, None)
            yield Candidate(name, parameters), batch.x, batch.y
    rng = generator(instance.seed, "planted")
    x = rng.standard_normal((N, D))
    for kind in ("flips", "targeted") if instance.noise == "label" else ("poison",):
        yield Candidate(kind, {}), *plant(kind, ETA, x, np.sign(x @ instance.target), rng)
