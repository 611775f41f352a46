"""One decision list and one certificate, as points of the plane to draw."""

from collections.abc import Iterator
from math import atan2

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import Band, rotate
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.certificates import tsybakov
from halfspaces.learners.distribution_free import decision_list
from halfspaces.problems import finite
from halfspaces.problems.finite import triple
from halfspaces.problems.marginals.gaussian import Marginal
from halfspaces.problems.noise._flipping import Flipping
from halfspaces.problems.noise.tsybakov import wedge
from halfspaces.problems.problem import Problem
from halfspaces.theory.quantity import Row, quantity


@quantity(
    "list-regions",
    "Summary of Approach",
    obtained="sampling",
    symbols={
        "case": "whether the row is a rule or an example",
        "k": "the rule's place in the list",
        "theta": "the direction of its normal",
        "threshold": "its T",
        "x1": "the example's first coordinate",
        "x2": "its second coordinate",
    },
    copies={"t": "threshold"},
)
def list_regions(rng: Generator) -> Iterator[Row]:
    """The rules of a decision list on a blurred Triple, and labelled examples to draw."""
    sharp, copies = triple.build(), 500
    x = np.repeat(sharp.x, copies, axis=0)
    x += rng.uniform(-1, 1, x.shape) * [0.045, 0.08]
    mass, flip = (np.repeat(column, copies) for column in (sharp.mass, sharp.flip))
    source = finite.Source(finite.Finite.halfspace(x, mass, np.eye(2)[0], flip), rng)
    task, constants = (
        Task(0.05, "massart", rng, eta=0.2, samples=10_000),
        {"floor": 0.1, "keep": 0.5},
    )
    found = decision_list.learn(Oracle(2, source.draw), task, decision_list.Constants(**constants))
    for k, rule in enumerate(found.rules, start=1):
        normal = {"theta": atan2(rule.w[1], rule.w[0]), "threshold": rule.T}
        yield {"case": "rule", "k": k} | normal
    for (x1, x2), y in zip(source.batch.x[:600], source.batch.y, strict=False):
        yield {"case": "example", "x1": x1, "x2": x2, "value": y}


@quantity(
    "certificate-picture",
    "Efficient Certificate",
    obtained="sampling",
    symbols={
        "case": "whether the row is a weight or an example",
        "theta": "the angle between w and the target",
        "rho": "the band's half-width",
        "across": "where across w the weight is taken",
        "x1": "the example's coordinate across w",
        "x2": "its coordinate along w",
    },
    copies={"b": "rho", "t": "across"},
)
def certificate_picture(rng: Generator) -> Iterator[Row]:
    """A fitted weighting T along the middle of its band, and labelled examples to draw."""
    theta, rho, (target, side, *_) = 0.4, 0.25, np.eye(4)
    problem = Problem(Marginal(4), target, side, epsilon=0.01, eta=0)
    source = Flipping(problem, wedge.Attack(alpha=0.75, theta=theta), rng)
    w, across = rotate(target, side, theta), rotate(target, side, theta - np.pi / 2)
    constants = tsybakov.Constants(k=2, z=3, rounds=1, step=1, decay=0.5, solver="fast")
    task = Task(0.01, "tsybakov", rng, samples=200_000)
    _, found = tsybakov.candidate(Oracle(4, source.draw), Band(w, rho), task, constants)
    row, positions = {"theta": theta, "rho": rho}, np.linspace(-3, 3, 121)
    for a, weight in zip(positions, found.T(np.outer(positions, across)), strict=True):
        yield row | {"case": "weight", "across": a, "value": weight}
    batch = source.draw(1_500, None)
    for x, y in zip(batch.x, batch.y, strict=True):
        yield row | {"case": "example", "x1": x @ across, "x2": x @ w, "value": y}
