"""Speed, as ratios of two timings made in one process on one thread."""

from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from halfspaces.benchmark.released import RELEASED, time_against_release
from halfspaces.core.geometry import classify
from halfspaces.core.learning import Round, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.seeding import generator
from halfspaces.core.tables import Row
from halfspaces.learners._sizes import Size
from halfspaces.learners.localization import abl
from halfspaces.problems import finite
from halfspaces.problems.finite import lift
from halfspaces.problems.instances import Instance
from halfspaces.problems.problem import NoisySource
from halfspaces.solvers import hinge, leaky_relu, moments, outlier_removal, reference, surrogates
from halfspaces.solvers.lens import Lens
from halfspaces.trials.observers import Informant

COLUMNS = ("case", "baseline", "seconds", "baseline_seconds", "ratio")
PIN = ("pin", {"scale": 1.05, "depth": 0.1})
PROBLEMS = 5  # of each case; both sides solve the same ones

Calls = list[Callable[[], object]]


def time_all(config: dict[str, Any]) -> list[Row]:
    """`ratio` is baseline_seconds / seconds: how many times faster the case is."""
    rows = []
    with threadpool_limits(1):
        for case, baseline, ours, theirs in _cases(config):
            seconds, baseline_seconds = _seconds(ours), _seconds(theirs)
            values = (case, baseline, seconds, baseline_seconds, baseline_seconds / seconds)
            rows.append(dict(zip(COLUMNS, values, strict=True)))
    return rows + time_against_release()


def _seconds(calls: Calls) -> float:
    """The mean over the problems of the quickest of three repetitions."""

    def once(call: Callable[[], object]) -> float:
        start = perf_counter()
        call()
        return perf_counter() - start

    return float(np.mean([min(once(call) for _ in range(3)) for call in calls]))


def _cases(config: dict[str, Any]) -> Iterator[tuple[str, str, Calls, Calls]]:
    constants = abl.Constants.model_validate(RELEASED)  # so that retuning changes no case

    def instances(noise: str, d: int, epsilon: float) -> list[Instance]:
        problem = (config["seed"], "sphere", noise, d, epsilon, "benchmark")
        return [Instance.generate(*problem, trial) for trial in range(PROBLEMS)]

    # The last round of a run at eta = epsilon / 4, with all 2,200 labelled rows distinct.
    sized = constants.model_copy(update={"m": Size(per_dimension=0, plus=2_200)})
    problems = []
    for instance in instances("label", 100, 1e-2):
        last = _run(instance, ("slab", {"beta": 4}), sized)
        stage, x = last.done.stage, last.done.x
        y = classify(np.array(instance.target), x) * np.where(last.source.dirty, -1, 1)
        problems.append(
            (x, y, np.full(len(x), 1 / len(x)), Lens(stage.u, stage.r), stage.tau, 2e-3)
        )
    yield (
        "hinge-d100",
        "cvxpy with Clarabel",
        [partial(hinge.minimize_hinge, *problem) for problem in problems],
        [partial(reference.hinge_by_clarabel, *problem) for problem in problems],
    )

    rounds = [_run(instance, PIN, constants).done for instance in instances("malicious", 20, 1e-2)]
    sets = [
        (
            done.x,
            Lens(done.stage.u, done.stage.r),
            done.stage.cap,
            constants.xi,
            abl.too_long(done.x),
        )
        for done in rounds
    ]
    yield (
        "removal-d20",
        "cvxpy with Clarabel",
        [partial(outlier_removal.remove_outliers, *problem) for problem in sets],
        [partial(reference.remove_outliers, *problem) for problem in sets],
    )

    yield (
        "run-eps1e-12",
        "the same run at epsilon = 1e-2",
        [partial(_run, instance, PIN, constants) for instance in instances("malicious", 20, 1e-12)],
        [partial(_run, instance, PIN, constants) for instance in instances("malicious", 20, 1e-2)],
    )
    yield from _slides_cases(config["seed"])


def _slides_cases(seed: int) -> Iterator[tuple[str, str, Calls, Calls]]:
    # Nearly every example of this Lift is distinct, so neither side gains by merging rows.
    rngs = [generator(seed, "benchmark", trial) for trial in range(PROBLEMS)]
    batches = [finite.Source(lift.build(rng, copies=3_000), rng).draw(10_000) for rng in rngs]
    problems = [(batch.x * batch.y[:, None], np.full(10_000, 1e-4), 0.225) for batch in batches]
    yield (
        "leaky-relu-lift",
        "cvxpy with Clarabel",
        [partial(leaky_relu.minimize_leaky_relu, *problem) for problem in problems],
        [partial(surrogates.by_cvxpy, "leaky-relu", *problem) for problem in problems],
    )

    # 35 features: the cubics of four coordinates.
    features = [moments.hermite(rng.standard_normal((20_000, 4)), 3) for rng in rngs]
    matrices = [
        moments.moment_matrices(m, rng.choice([-1.0, 1.0], 20_000), rng.random(20_000))
        for m, rng in zip(features, rngs, strict=True)
    ]
    yield (
        "certificate-eigenvalue",
        "the semidefinite program, in cvxpy with Clarabel",
        [partial(moments.least_by_eigenvalue, *pair) for pair in matrices],
        [partial(moments.least_by_semidefinite, *pair) for pair in matrices],
    )


class _LastRound(Informant):
    def __init__(self, source: NoisySource) -> None:
        super().__init__(source)
        self.done: Round

    def end(self, done: Round) -> None:
        self.done = done


def _run(
    instance: Instance, attack: tuple[str, dict[str, Any]], constants: abl.Constants
) -> _LastRound:
    source = instance.source(instance.epsilon / 4, *attack)
    observer = _LastRound(source)
    task = Task(instance.epsilon, instance.noise, generator(instance.seed, "learner"), observer)
    abl.learn(Oracle(instance.d, source.draw), task, constants)
    return observer
