"""Diakonikolas, Kane, Kontonis, Tzamos and Zarifis: a certificate in polynomial time.

Dividing x by w . x makes the clean labels in a band a halfspace of the other coordinates, and the
certificate is a slab on its wrong side. The warm start for that slab's direction is the mean of
y u: a simplification of the original, which also uses second moments.
"""

from functools import partial

import numpy as np

from halfspaces.core.colours import TEAL
from halfspaces.core.geometry import Array, Band, unit
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Count, Positive
from halfspaces.learners import Learner
from halfspaces.learners.certificates import _online
from halfspaces.learners.certificates._online import Certificate, Online, folded, validate

EDGES = np.arange(0.25, 3.01, 0.25)  # the near edges of the slabs that are tried
FAR = 6


class Constants(Online):
    iterations: Count  # of the update of v, for one certificate
    ell: Positive  # that update uses the points beyond this


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    refute = partial(certify, constants=constants)
    return _online.learn(oracle, task, refute, constants.practical, constants.rounds)


def certify(
    oracle: Oracle, band: Band, task: Task, constants: Constants, v: Array | None = None
) -> Certificate | None:
    """Each iteration finds a certificate, or turns v towards the target's part across w."""

    def batch() -> tuple[Array, Array]:
        x, y, b = folded(oracle, band, task.samples)
        outer = b >= band.width / 2
        return _perspective(x[outer], band), y[outer]

    for _ in range(constants.iterations):
        u, y = batch()
        if v is None:
            v = y @ u
        if not v.any():
            return None
        v = unit(v)
        z, sign, edge = min(
            (y[slab].sum() / np.sqrt(max(slab.sum(), 1)), sign, edge)
            for sign, depths in ((1, -u @ v), (-1, u @ v))
            for edge in EDGES
            for slab in [(edge <= depths) & (depths < FAR)]
        )
        if z < -constants.z:
            v = sign * v
            found = validate(partial(_slab, band, v, edge), oracle, band, task.samples)
            if found.z < -constants.z:
                return found
        beyond = (constants.ell < -u @ v) & (-u @ v < FAR)
        g = y[beyond] @ u[beyond]
        g -= (g @ v) * v
        v = v + 0.5 * g / (np.linalg.norm(g) or 1)
    return None


def _perspective(x: Array, band: Band) -> Array:
    b = x @ band.normal
    u: Array = (x - np.outer(b, band.normal)) * (0.75 * band.width / b)[:, None]
    return u


def _slab(band: Band, v: Array, edge: float, x: Array) -> Array:
    """T = 1 / b on the slab, in the outer half of the band."""
    b = np.maximum(x @ band.normal, band.width / 4)
    depths = -0.75 * band.width * (x @ v) / b
    return np.where((b >= band.width / 2) & (edge <= depths) & (depths < FAR), 1 / b, 0)


LEARNER = Learner(
    "tsybakov-polytime",
    "Slab certificate",
    learn,
    section="tsybakov-polytime",
    constants=Constants,
    colour=TEAL,
    marker="D",
)
