"""Noise rates that the paper's algorithms tolerate with unlimited data, whatever the attack.

A searched attack bounds a tolerance from above; this bounds it from below. Suppose that a round
starts from u, that the target w* is in its ball, and that v minimizes its hinge loss exactly. The
loss cannot fall from v towards w*. With z = y x and delta = w* - v, the clean points alone would
make it fall at the rate

    F = E[delta . z; v . z < tau], over the band,

so the noise must cancel F, and that takes a least rate `need(u, v)`. Round by round, the error can
then grow no further than

    reach_k = the largest angle(v, w*) with need(u, v) <= eta and angle(u, w*) <= reach_{k-1}.

The floor is the largest eta for which w* stays in every ball and reach_s <= pi epsilon. It lets the
adversary choose afresh in each round, so it is loose for label noise, whose flips are fixed. `need`
is computed on a grid, by quasi-random quadrature: this is a calculation to a few percent, not a
proof. It covers the sphere and the Gaussian, on which only the span of u, v and w* matters.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from math import asin, cos, pi
from typing import Any

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Stage
from halfspaces.learners.localization.abl import Constants
from halfspaces.theory.paper.least_noise import Round, least_flips, least_unfiltered_points

NEEDS = {"label": least_flips, "malicious": least_unfiltered_points}
# The malicious bound holds only against attacks that Figure 2 lets pass at full weight.
COLUMNS = {"label": "floor", "malicious": "stealth_floor"}
SAFETY = 0.95  # a grid twice as fine can lower the floor by 4%
THIN = 0.01  # a band this thin is flat, and so the same at every scale
REFINEMENT = (10, 3, 16)  # interpolated steps in each step of the grid, along each of its axes

Need = Callable[[Round, Array, Array], Array]


def floors(
    marginal: str,
    noise: str,
    d: int,
    epsilon: float,
    constants: Mapping[str, Any],
    fineness: int = 1,
) -> dict[str, float]:
    """The floor under its column's name, if one is known for this problem."""
    if marginal not in ("sphere", "open-sphere", "gaussian") or noise not in NEEDS:
        return {}
    schedule, sphere_d = Constants.model_validate(constants), None if marginal == "gaussian" else d

    def moves(aim: float) -> list[Moves]:
        stages = (schedule.stage("", k + 1, np.ones(1), aim) for k in range(schedule.rounds(aim)))
        return [_moves(stage, sphere_d, NEEDS[noise], fineness) for stage in stages]

    start, main = moves(schedule.epsilon_0), moves(epsilon)

    def tolerated(eta: float) -> bool:
        # One of Appendix B's two runs starts at an acute angle. The noise can make its test
        # prefer the other, but only if that errs at most 2 eta / (1 - eta) more.
        first = _reach(start, pi / 2, eta) + 2 * pi * eta / (1 - eta)
        return _reach(main, first, eta) <= pi * epsilon

    low, high = 0.0, min(2 * epsilon, 0.49)
    for _ in range(12):
        middle = (low + high) / 2
        low, high = (middle, high) if tolerated(middle) else (low, middle)
    return {COLUMNS[noise]: SAFETY * low} if low > 0 else {}


@dataclass(frozen=True)
class Moves:
    """The noise that a round needs to take the error from each angle `before` to each `after`."""

    before: Array
    after: Array
    need: Array
    scale: float = 1.0  # of all three

    def reach(self, before: float, eta: float) -> float:
        before, eta = before / self.scale, eta / self.scale
        if before > self.before[-1] + 1e-8:  # the target may be outside the ball: all is lost
            return pi
        rows = slice(np.searchsorted(self.before, before) + 1)
        reachable = np.flatnonzero((self.need[rows] <= eta).any(axis=0))
        beyond = min(reachable.max(initial=0) + 1, len(self.after) - 1)  # rounding up is safe
        return self.scale * float(self.after[beyond])


def _reach(rounds: list[Moves], angle: float, eta: float) -> float:
    for moves in rounds:
        angle = moves.reach(angle, eta)
    return angle


def _moves(stage: Stage, sphere_d: int | None, need: Need, fineness: int) -> Moves:
    scale = min(stage.b / THIN, 1)
    lengths = (stage.b / scale, stage.r / scale, stage.tau / scale, stage.cap / scale**2)
    b, r, tau, cap = (float(f"{length:.10g}") for length in lengths)
    found = _tabulated(Round(sphere_d, b if stage.band else np.inf, r, tau, cap), need, fineness)
    return Moves(found.before, found.after, found.need, scale)


@cache
def _tabulated(this: Round, need: Need, fineness: int) -> Moves:
    """u is the first axis, and the target is at the angle `before` from it. v = rho w, where w is
    at the angle `after` from the target, on a `bearing` from the direction of u."""
    r, wide = this.r, this.r > 0.3  # in a wide ball |v| varies much; the narrow ones decide a run
    widest_step = asin(r) if r < 1 else pi
    before = np.linspace(0, 2 * asin(r / 2), 8 * fineness + 1)
    bearing = np.linspace(0, pi, 6 * fineness + 1)
    after = min(before[-1] + widest_step, pi) * np.linspace(0, 1, 18 * fineness + 1) ** 2

    a, phi, c = np.meshgrid(before, bearing, after, indexing="ij")
    target, w = _directions(a, phi, c)
    room = np.sqrt(np.maximum(r**2 - w[..., 1] ** 2 - w[..., 2] ** 2, 0))
    shortest, longest = (np.clip(w[..., 0] + sign * room, 0, 1) for sign in (-1, 1))
    shares = np.linspace(1, 0, 1 + fineness * (3 if wide else 1))
    lengths = (shortest + share * (longest - shortest) for share in shares)
    least = np.min([need(this, target, rho[..., None] * w) for rho in lengths], axis=0)

    a, phi, c, least = (_refined(values) for values in (a, phi, c, least))
    outside = _directions(a, phi, c)[1][..., 0] < cos(widest_step)
    return Moves(a[:, 0, 0], c[0, 0], np.where(outside, np.inf, least).min(axis=1))


def _directions(a: Array, phi: Array, c: Array) -> tuple[Array, Array]:
    """The target, and w."""
    target = np.stack([np.cos(a), np.sin(a), np.zeros_like(a)], axis=-1)
    turn = np.stack([np.cos(phi) * np.sin(a), -np.cos(phi) * np.cos(a), np.sin(phi)], axis=-1)
    return target, np.cos(c)[..., None] * target + np.sin(c)[..., None] * turn


def _refined(values: Array) -> Array:
    """Linear interpolation along every axis."""
    for axis, size in enumerate(values.shape):
        at = np.linspace(0, size - 1, REFINEMENT[axis] * (size - 1) + 1)
        weights = np.maximum(1 - np.abs(at[:, None] - np.arange(size)), 0)
        values = np.moveaxis(np.tensordot(weights, values, (1, axis)), 0, axis)
    return values
