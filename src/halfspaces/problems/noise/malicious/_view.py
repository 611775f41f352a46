"""What the malicious adversary knows, and the points that attacks are made of."""

from dataclasses import dataclass
from functools import cached_property
from math import cos, log2, pi, sin, sqrt

import numpy as np

from halfspaces.core.geometry import Array, Band, rotate, tangent
from halfspaces.core.learning import Stage
from halfspaces.problems.problem import Problem


@dataclass(frozen=True)
class View:
    """Nothing here depends on a draw that is still to come."""

    problem: Problem
    band: Band | None  # the one that the learner has asked for
    stage: Stage
    disclosed: dict[str, float]
    n: int  # how many examples the learner has asked for
    share: float  # the expected dirty share of those, if every dirty point lands in the band
    count: int  # how many points to supply. They are used in order, as dirty draws come up.
    rng: np.random.Generator

    @property
    def hidden_length(self) -> float:
        """About the greatest length at which the points, all aligned, pass Figure 2."""
        r, b = self.stage.r, self.stage.b
        clean = (1 - self.share) * min(r**2 + b**2 / 3, 1)
        return sqrt(max(self.stage.cap - clean, 0.05 * clean) / self.share) / r

    def rounds_left(self, last_band: float) -> int:
        """As announced; or else the halvings down to a band of `last_band` times epsilon."""
        if self.stage.left is not None:
            return self.stage.left
        return max(0, round(log2(self.stage.b / (last_band * self.problem.epsilon))))

    @cached_property
    def away(self) -> Array:
        """v: the unit tangent at the hypothesis u that leads away from the target."""
        return -tangent(self.stage.u, self.problem.target)

    def heading(self, psi: float, anchor: float) -> Array:
        """The tangent at angle psi from v, drawn by the share `anchor` to the line of `side`."""
        u, v = self.stage.u, self.away
        side = tangent(u, self.problem.side)
        across = side - (side @ v) * v
        if across @ across < 1e-12:  # any direction orthogonal to u and v will do
            across = np.linalg.svd([u, v])[2][2]
        free = cos(psi) * v + sin(psi) * across / sqrt(across @ across)
        mixed = (1 - anchor) * free + anchor * (side if free @ side >= 0 else -side)
        return np.asarray(mixed / sqrt(mixed @ mixed))

    def beyond(self, tilt: float) -> tuple[Array, Array]:
        """A unit vector at angle pi/2 + tilt from a hypothesis of error epsilon, away from the
        target, and the unit vector of that plane orthogonal to it."""
        target, side = self.problem.target, self.problem.side
        theta = pi * self.problem.epsilon + tilt
        return rotate(target, side, theta + pi / 2), rotate(target, side, theta)

    def push(self, length: float, depth: float, heading: Array | None = None) -> Array:
        """Points y x = length heading - depth b u. The usual heading is v."""
        heading = self.away if heading is None else heading
        return self.place(heading, length, -self.stage.u, depth * self.stage.b)

    def place(self, v: Array, length: float, u: Array, height: float) -> Array:
        """Points length v + height u, shortened or padded at random to lie on the sphere."""
        radius = self.problem.marginal.required_norm
        if radius is None:
            return np.tile(length * v + height * u, (self.count, 1))
        height = min(height, radius / sqrt(2))
        room = radius**2 - height**2
        length = min(length, sqrt(room))
        padding = self.rng.standard_normal((self.count, len(u)))
        plane = np.array([u, v])
        padding -= padding @ plane.T @ plane
        padding *= np.sqrt(max(room - length**2, 0) / np.vecdot(padding, padding))[:, None]
        padding += length * v + height * u
        return padding

    def mixed(self, first: Array, second: Array, share: float) -> Array:
        """The rows of `first`, with an evenly spaced share of them taken from `second`."""
        taken = np.diff(np.floor(share * np.arange(self.count + 1) + self.rng.random())) > 0
        return np.where(taken[:, None], second, first)
