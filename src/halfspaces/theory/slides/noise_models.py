"""What the slides say of the noise models themselves, held against our oracles."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import classify, random_unit, tangent
from halfspaces.problems import finite
from halfspaces.problems.marginals import cube, exponential, gaussian, laplace, sphere
from halfspaces.problems.noise._flipping import Flipping
from halfspaces.problems.noise.massart import quadrant, worst
from halfspaces.problems.noise.rcn import constant
from halfspaces.problems.noise.tsybakov import decoy, margin, ramp, wedge
from halfspaces.problems.problem import Problem
from halfspaces.theory.quantity import Row, quantity

D, DRAWS = 5, 200_000


def _problem(marginal: type, eta: float, rng: Generator) -> Problem:
    target = random_unit(D, rng)
    return Problem(marginal(D), target, tangent(target, random_unit(D, rng)), 0.01, eta)


@quantity(
    "flip-rate",
    "PAC Learning with Other Noise",
    obtained="sampling",
    symbols={
        "case": "the pattern of noise",
        "sector": "the sector, counted from the target",
        "n": "the examples in it",
    },
    copies={"k": "sector"},
)
def flip_rate(rng: Generator) -> Iterator[Row]:
    """The share of wrong labels that an oracle gives in one of eight sectors of a plane."""
    patterns = {
        "constant": constant.Attack(),
        "quadrant": quadrant.Attack(),
        "worst": worst.Attack(theta=0.5),
        "ramp": ramp.Attack(alpha=0.5),
    }
    for (case, pattern), eta in product(patterns.items(), (0.05, 0.2, 0.4)):
        problem = _problem(gaussian.Marginal, eta, rng)
        batch = Flipping(problem, pattern, rng).draw(DRAWS, None)
        turns = np.arctan2(batch.x @ problem.side, batch.x @ problem.target)
        sectors, wrong = np.floor(4 * turns / np.pi), batch.y != classify(problem.target, batch.x)
        for sector in range(-4, 4):
            here = wrong[sectors == sector]
            found = {"sector": sector, "n": len(here), "value": here.mean()}
            yield {"case": case, "eta": eta} | found


@quantity(
    "tsybakov-tail",
    "Tsybakov Noise Model, Definition",
    obtained="sampling",
    symbols={
        "case": "the pattern of noise",
        "alpha": "Tsybakov's exponent",
        "t": "the distance from 1/2",
        "n": "the number of examples",
    },
)
def tsybakov_tail(rng: Generator) -> Iterator[Row]:
    """The mass of the points with eta(x) >= 1/2 - t."""
    for module in (sphere, gaussian, laplace, cube, exponential):
        problem = _problem(module.Marginal, 0, rng)
        x = problem.marginal.sample(DRAWS, rng)
        row = {"marginal": module.__name__.rpartition(".")[2], "n": DRAWS}
        for alpha in (0.25, 0.5, 0.75):
            patterns = {
                "margin": margin.Attack(alpha=alpha),
                "ramp": ramp.Attack(alpha=alpha),
                "wedge": wedge.Attack(alpha=alpha, theta=0.4),
                "decoy": decoy.Attack(alpha=alpha, theta=0.6),
            }
            for case, pattern in patterns.items():
                signal = pattern.signal(problem)(x @ problem.target, x @ problem.side)
                for t in (0.03, 0.1, 0.25, 0.4, 0.5):
                    value = np.mean(signal <= 2 * t)
                    yield row | {"case": case, "alpha": alpha, "t": t, "value": value}


def _labellings(rng: Generator) -> Iterator[tuple[Row, finite.Finite, np.ndarray, np.ndarray]]:
    """Random distributions on 8 points, with all 256 classifiers and their errors on (x, y)."""
    labels = np.array(list(product((-1.0, 1.0), repeat=8)))
    for eta, trial in product((0.01, 0.2, 0.49), range(30)):
        law = finite.at_random(8, 3, eta, rng)
        joint = law.law()
        point = (joint.x[:, None] == law.x).all(axis=2).argmax(axis=1)
        yield {"eta": eta, "trial": trial}, law, labels, (labels[:, point] != joint.y) @ joint.p


@quantity(
    "least-error",
    "Main Algorithmic Result, Remarks",
    obtained="enumeration",
    symbols={"opt": "E[eta(x)]"},
    copies={"reference": "opt"},
)
def least_error(rng: Generator) -> Iterator[Row]:
    """The least error among all classifiers of a random distribution on 8 points."""
    for row, law, _, errors in _labellings(rng):
        yield row | {"value": errors.min(), "opt": law.opt}


@quantity(
    "excess-per-disagreement",
    "Prior Work on Distribution-Specific Massart Learning",
    obtained="enumeration",
    symbols={"case": "whether this is the least or the greatest over all classifiers"},
)
def excess_per_disagreement(rng: Generator) -> Iterator[Row]:
    """A classifier's error beyond OPT, divided by its disagreement with the target."""
    for row, law, labels, errors in _labellings(rng):
        disagreement = (labels != law.f) @ law.mass
        ratios = (errors - law.opt)[disagreement > 0] / disagreement[disagreement > 0]
        yield row | {"case": "least", "value": ratios.min()}
        yield row | {"case": "greatest", "value": ratios.max()}
