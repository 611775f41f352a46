"""One decision list and one certificate, as points of the plane to draw."""

from collections.abc import Iterator
from math import atan2

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import Band, rotate
from halfspaces.core.learning import MassartTask
from halfspaces.core.oracle import Oracle
from halfspaces.experiments.cell import Row
from halfspaces.learners.slides import decision_list, tsybakov
from halfspaces.problems import finite
from halfspaces.problems.finite import triple
from halfspaces.problems.marginals.gaussian import Marginal
from halfspaces.problems.noise._flipping import Noise
from halfspaces.problems.noise.tsybakov import wedge
from halfspaces.problems.problem import Problem


def list_regions(rng: Generator) -> Iterator[Row]:
    """On a blurred Triple: each rule's normal theta and threshold t; then examples, labelled."""
    sharp, copies = triple.build(), 500
    x = np.repeat(sharp.x, copies, axis=0)
    x += rng.uniform(-1, 1, x.shape) * [0.045, 0.08]
    mass, flip = (np.repeat(column, copies) for column in (sharp.mass, sharp.flip))
    source = finite.Source(finite.Finite.halfspace(x, mass, np.eye(2)[0], flip), rng)
    task, constants = MassartTask(0.05, 0.2, 0, 10_000, rng), {"floor": 0.1, "keep": 0.5}
    found = decision_list.learn(Oracle(2, source.draw), task, decision_list.Constants(**constants))
    for k, rule in enumerate(found.rules, start=1):
        normal = {"theta": atan2(rule.w[1], rule.w[0]), "t": rule.T}
        yield {"method": "sampled", "case": "rule", "k": k} | normal
    for (x1, x2), y in zip(source.batch.x[:600], source.batch.y, strict=False):
        yield {"method": "sampled", "case": "example", "x1": x1, "x2": x2, "value": y}


def certificate_picture(rng: Generator) -> Iterator[Row]:
    """A fitted T along the line through the middle of its band; then examples, labelled."""
    theta, rho, (target, side, *_) = 0.4, 0.25, np.eye(4)
    problem = Problem(Marginal(4), target, side, epsilon=0.01, eta=0)
    source = Noise(problem, wedge.Attack(alpha=0.75, theta=theta), rng)
    w, across = rotate(target, side, theta), rotate(target, side, theta - np.pi / 2)
    constants = tsybakov.Constants(k=2, z=3, rounds=1, step=1, decay=0.5, solver="fast")
    task = MassartTask(0.01, 0, 0, 200_000, rng)
    _, found = tsybakov.candidate(Oracle(4, source.draw), Band(w, rho), task, constants)
    row, positions = {"method": "sampled", "theta": theta, "b": rho}, np.linspace(-3, 3, 121)
    for a, weight in zip(positions, found.T(np.outer(positions, across)), strict=True):
        yield row | {"case": "weight", "t": a, "value": weight}
    batch = source.draw(1_500, None)
    for x, y in zip(batch.x, batch.y, strict=True):
        yield row | {"case": "example", "x1": x @ across, "x2": x @ w, "value": y}


QUANTITIES = {"list-regions": list_regions, "certificate-picture": certificate_picture}
