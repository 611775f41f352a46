"""Lemmas 1 and 2 of the slides, and Blum's challenge, on whole distributions."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import unit
from halfspaces.core.learning import Task
from halfspaces.learners.distribution_free import decision_list
from halfspaces.problems import finite
from halfspaces.problems.finite import Finite, blum, triple
from halfspaces.solvers import leaky_relu
from halfspaces.solvers.surrogates import LOSSES, by_cvxpy
from halfspaces.theory.quantity import Row, quantity

TRIPLE, BLUM = {"eta": 0.2, "epsilon": 0.05}, {"eta": 0.01, "epsilon": 0.01}
DISTRIBUTIONS = 3_000
LOSS_AND_OPT = {"case": "the convex loss", "opt": "the least error of any classifier"}


def _normalized(law: Finite) -> Finite:
    return replace(law, x=law.x / np.linalg.norm(law.x, axis=1, keepdims=True))


def _lifted(law: Finite) -> Finite:
    """A further coordinate, of fair sign, makes every point a unit vector."""
    height = np.sqrt(1 - np.square(law.x).sum(axis=1, keepdims=True))
    x = np.block([[law.x, height], [law.x, -height]])
    return Finite(x, np.tile(law.mass, 2) / 2, np.tile(law.f, 2), np.tile(law.flip, 2), law.margin)


def _minimizer_errors(law: Finite, about: Row) -> Iterator[Row]:
    joint = law.law()
    for loss in LOSSES:
        w, _ = by_cvxpy(loss, joint.z, joint.p, about["eta"] + about["epsilon"] / 2)
        scores = law.x @ w / np.linalg.norm(law.x, axis=1) / np.linalg.norm(w)
        # A point on the boundary is given its better label, so rounding cannot count against w.
        labels = np.where(np.abs(scores) < 1e-6, law.f, np.sign(scores))
        yield about | {"case": loss, "value": law.mass @ law.mistakes(labels), "opt": law.opt}


@quantity(
    "triple-error", "Lemma 1", obtained="solver", symbols=LOSS_AND_OPT, copies={"reference": "opt"}
)
def triple_error(rng: Generator) -> Iterator[Row]:
    """The error of a convex loss's minimizer on the Triple."""
    return _minimizer_errors(triple.build(), TRIPLE)


@quantity(
    "triple-normalized-error",
    "Lemma 1",
    obtained="solver",
    symbols=LOSS_AND_OPT,
    copies={"reference": "opt"},
)
def triple_normalized_error(rng: Generator) -> Iterator[Row]:
    """The error of a convex loss's minimizer on the Triple, with its points normalized."""
    return _minimizer_errors(_normalized(triple.build()), TRIPLE)


@quantity(
    "triple-lifted-error",
    "Lemma 1",
    obtained="solver",
    symbols=LOSS_AND_OPT,
    copies={"reference": "opt"},
)
def triple_lifted_error(rng: Generator) -> Iterator[Row]:
    """The error of a convex loss's minimizer on the Triple, lifted to the unit sphere."""
    return _minimizer_errors(_lifted(triple.build()), TRIPLE)


@quantity("triple-gap", "Lemma 1", obtained="solver", symbols={"case": "the convex loss"})
def triple_gap(rng: Generator) -> Iterator[Row]:
    """The loss that it costs to get the Triple's point B right.

    If it is positive, every minimizer errs on B.
    """
    joint, b = triple.build().law(), triple.POINTS[1]
    for loss in LOSSES:
        solve = partial(by_cvxpy, loss, joint.z, joint.p, TRIPLE["eta"] + TRIPLE["epsilon"] / 2)
        yield TRIPLE | {"case": loss, "value": solve(right_on=b)[1] - solve()[1]}


@quantity(
    "blum-error",
    "Massart Noise, Blum's question",
    obtained="solver",
    symbols=LOSS_AND_OPT,
    copies={"reference": "opt"},
)
def blum_error(rng: Generator) -> Iterator[Row]:
    """The error of a convex loss's minimizer on a noisy disjunction."""
    return _minimizer_errors(blum.by_symmetry(), BLUM)


@quantity(
    "blum-normalized-error",
    "Massart Noise, Blum's question",
    obtained="solver",
    symbols=LOSS_AND_OPT,
    copies={"reference": "opt"},
)
def blum_normalized_error(rng: Generator) -> Iterator[Row]:
    """The error of a convex loss's minimizer on that disjunction, with its points normalized."""
    return _minimizer_errors(_normalized(blum.by_symmetry()), BLUM)


@quantity(
    "blum-list-error",
    "Massart Noise, Blum's question",
    obtained="solver",
    symbols={"rules": "the length of the list", "opt": "the least error of any classifier"},
    copies={"k": "rules", "reference": "opt"},
)
def blum_list_error(rng: Generator) -> Iterator[Row]:
    """The error of the decision list on a noisy disjunction."""
    law, constants = blum.by_symmetry(), decision_list.Constants(floor=0.001, keep=0.5)
    half = replace(law.law(), p=law.law().p / 2)
    task = Task(BLUM["epsilon"], "massart", rng, eta=BLUM["eta"], margin=law.margin)
    found = decision_list.fit(half, half, task, constants, decision_list.unchanged)
    yield BLUM | {"rules": len(found.rules), "value": law.error(found), "opt": law.opt}


@quantity(
    "good-region",
    "Lemma 2",
    obtained="solver",
    symbols={"gamma": "the margin"},
    copies={"t": "gamma"},
)
def good_region(rng: Generator) -> Iterator[Row]:
    """The mass of the largest R_T with error at most eta + epsilon, on a random distribution."""
    for trial in range(DISTRIBUTIONS):
        eta, epsilon = rng.choice([0.05, 0.2, 0.4]), rng.choice([0.01, 0.05])
        law = finite.at_random(12, int(rng.integers(2, 6)), eta, rng)
        joint, value = law.law(), np.nan
        w = leaky_relu.minimize_leaky_relu(joint.z, joint.p, eta + epsilon, accuracy=1e-6)
        if w is not None:
            _, mass, wrong = decision_list.regions(joint, w)
            value = mass[wrong <= (eta + epsilon) * mass].max(initial=0)
        yield {"eta": eta, "epsilon": epsilon, "gamma": law.margin, "trial": trial, "value": value}


@quantity("leaky-relu-excess", "Lemma 2", obtained="solver", symbols={"case": "the candidate w"})
def leaky_relu_excess(rng: Generator) -> Iterator[Row]:
    """The LeakyReLU loss of w over the least that cvxpy finds, on a random distribution."""
    eta, epsilon = TRIPLE["eta"], TRIPLE["epsilon"]
    for trial in range(20):
        joint, leak = finite.at_random(12, 4, eta, rng).law(), eta + epsilon
        _, least = by_cvxpy("leaky-relu", joint.z, joint.p, leak)
        candidates = {
            "our minimizer": leaky_relu.minimize_leaky_relu(joint.z, joint.p, leak, accuracy=1e-6),
            "the mean": unit(joint.p @ joint.z),
        }
        for case, w in candidates.items():
            found = 0 if w is None else leaky_relu.loss(joint.z @ w, joint.p, leak)
            yield TRIPLE | {"case": case, "trial": trial, "value": found - least}
