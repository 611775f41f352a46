"""Awasthi, Balcan and Long: Figure 1 (malicious noise), Figure 3 (label noise), Appendix B.

Lengths are in isotropic scale, as in Appendices D to F: the sphere has radius sqrt(d), so
b_k and tau_k are sqrt(d) times those of Theorem 3.1 and one schedule serves every marginal.
"""

from collections.abc import Callable
from math import ceil, log, pi, sqrt
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from halfspaces.core.colours import BLACK
from halfspaces.core.geometry import Array, Integers, classify, random_unit, unit
from halfspaces.core.learning import Round, Stage, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Count, Number, Positive, Schema, Share
from halfspaces.learners import Learner
from halfspaces.learners._sizes import Size
from halfspaces.solvers import hinge, outlier_removal
from halfspaces.solvers.lens import Lens


class Constants(Schema):
    M: Annotated[Number, Field(ge=1.1, le=10)]
    c1: Annotated[Number, Field(ge=0.1, le=100)]
    c2: Annotated[Number, Field(ge=0.1, le=100)]
    c4: Annotated[Number, Field(ge=0.01, le=100)]
    kappa: Annotated[Number, Field(ge=1e-4, lt=1)]
    xi: Share
    c: Positive
    lambda_: Annotated[Number, Field(ge=0, le=2, alias="lambda")]
    n: Size
    m: Size
    epsilon_0: Annotated[Share, Field(le=0.5)]
    test_size: Count
    solver: Literal["fast", "cvxpy"]

    def rounds(self, epsilon: float) -> int:
        """s, which is ceil(log2(1/epsilon)) when M = 2."""
        return ceil(log(1 / epsilon, self.M) - 1e-9)

    def stage(self, phase: str, k: int, u: Array) -> Stage:
        b = self.c1 * self.M ** (1 - k)
        r = min(self.c2 * pi * self.M**-k, sqrt(2))  # sqrt(2) reaches every acute angle
        sigma2 = log(1 + 1 / b) ** self.lambda_ * (r**2 + b**2)
        return Stage(phase, k, u, r, b, tau=self.c4 * self.M**-k, cap=self.c * sigma2)


Step = Callable[[Oracle, Stage, Task, Constants], Round]


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    return run(figure_1 if task.noise == "malicious" else figure_3, oracle, task, constants)


def run(step: Step, oracle: Oracle, task: Task, constants: Constants) -> Array:
    """Appendix B's search for a w_0 at an acute angle to the target, then the run proper."""

    def localize(w: Array, epsilon: float, phase: str) -> Array:
        for k in range(1, constants.rounds(epsilon) + 1):
            stage = constants.stage(phase, k, w)
            task.observer.begin(stage)
            done = step(oracle, stage, task, constants)
            task.observer.end(done)
            w = done.w
        return w

    u = random_unit(oracle.d, task.rng)
    starts = localize(u, constants.epsilon_0, "start+"), localize(-u, constants.epsilon_0, "start-")
    x, y = oracle.labelled(constants.test_size)
    w_0 = min(starts, key=lambda w: np.count_nonzero(classify(w, x) != y))
    return localize(w_0, task.epsilon, "main")


def figure_1(oracle: Oracle, stage: Stage, task: Task, constants: Constants) -> Round:
    x = oracle.draw(constants.n(oracle.d), stage.band)  # steps 1 and 2(e)
    q = figure_2(x, stage, constants)  # step 2(a)
    return label_and_minimize(x, q, oracle, stage, task, constants)


def figure_2(x: Array, stage: Stage, constants: Constants) -> Array:
    remove = outlier_removal.remove_outliers
    if constants.solver == "cvxpy":
        from halfspaces.solvers.reference import remove_outliers as remove
    return remove(x, Lens(stage.u, stage.r), stage.cap, constants.xi, too_long(x))


def figure_3(oracle: Oracle, stage: Stage, task: Task, constants: Constants) -> Round:
    m = constants.m(oracle.d)
    x, y = oracle.labelled(m, stage.band)  # steps 1 and 2(d)
    return minimize(x, np.ones(m), np.arange(m), y, stage, constants)  # steps 2(a) and 2(b)


def too_long(x: Array) -> Array:
    """1 for points longer than Lemma D.7 expects of a clean one, else 0.

    This is our addition. The paper never bounds the norm of a dirty point, and one that is
    very long can keep a small weight, be labelled by chance and then outweigh all the rest.
    """
    n, d = x.shape
    return np.where(np.einsum("ij,ij->i", x, x) > d * log(n) ** 2, 1.0, 0.0)


def label_and_minimize(
    x: Array, q: Array, oracle: Oracle, stage: Stage, task: Task, constants: Constants
) -> Round:
    """Steps 2(b) and 2(c) of Figure 1."""
    labelled = task.rng.choice(len(x), constants.m(oracle.d), p=q / q.sum())
    return minimize(x, q, labelled, oracle.reveal(labelled), stage, constants)


def minimize(
    x: Array, q: Array, labelled: Integers, y: Array, stage: Stage, constants: Constants
) -> Round:
    """Find v_k to within kappa/8, and normalize it. If v_k = 0, w_{k-1} is kept."""
    solve = hinge.minimize_hinge
    if constants.solver == "cvxpy":
        from halfspaces.solvers.reference import minimize_hinge as solve
    rows, first, counts = np.unique(labelled, return_index=True, return_counts=True)
    lens, p = Lens(stage.u, stage.r), counts / len(labelled)
    found = solve(x[rows], y[first], p, lens, stage.tau, constants.kappa / 8)
    w = unit(found.v) if np.linalg.norm(found.v) > 1e-12 else stage.u
    return Round(stage, x, q, labelled, found.v, w, found.gap, found.steps)


LEARNER = Learner(
    "abl", "The paper's", learn, section="abl", constants=Constants, colour=BLACK, marker="o"
)
