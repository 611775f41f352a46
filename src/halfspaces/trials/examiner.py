"""The quantities of the paper's per-round lemmas, measured on the rounds of a real run."""

from math import pi

import numpy as np
from scipy.special import ndtr

from halfspaces.core.geometry import Array, angle, classify, tangent
from halfspaces.core.learning import Round
from halfspaces.core.seeding import generator
from halfspaces.core.tables import Row
from halfspaces.problems.marginals import gaussian
from halfspaces.problems.noise import label
from halfspaces.solvers.hinge import shortfalls
from halfspaces.solvers.lens import Lens
from halfspaces.theory.closed_forms import gaussian_disagreement_outside
from halfspaces.trials.observers import Scorer

FRESH = 8  # clean points that stand for the band's law, per point of the working set
STARTS, STEPS = 6, 8  # of each search over the ball
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(48)


class Examiner(Scorer):
    """Adds to the score of each main round. It draws from a generator of its own."""

    def end(self, done: Round) -> None:
        super().end(done)
        if done.stage.phase == "main":
            self.records[-1] |= self._examine(done)

    def _examine(self, done: Round) -> Row:
        stage, problem, clean = done.stage, self.noisy.problem, ~self.source.dirty
        rng, lens = generator(stage.k, problem.target.tolist()), Lens(stage.u, stage.r)
        fresh, _ = problem.marginal.in_band(FRESH * len(done.x), stage.band, rng)
        truth = classify(problem.target, fresh)

        n, p = len(done.x), done.q / done.q.sum()
        on_w, on_clean = np.full(n, 1 / n), clean / clean.sum()
        on_t = np.bincount(done.labelled, minlength=n) / len(done.labelled)

        def largest(*terms: tuple[Array, Array, Array], both_signs: bool = False) -> float:
            x, y, weights = (np.concatenate(column) for column in zip(*terms, strict=True))
            c, a = shortfalls(x, y, lens, stage.tau)
            signs = (1, -1) if both_signs else (1,)
            return max(_search(c, a, sign * weights, lens, rng) for sign in signs)

        x, y = done.x, self.batch.y
        row: Row = {
            "band_error": float(np.mean(classify(done.w, fresh) != truth)),
            "variation": float(np.abs(p - 1 / n).sum() / 2),
            "moment": _largest_moment(x, done.q, lens, rng),
        }
        if isinstance(self.source, label.Noise):
            corrected = (x, classify(problem.target, x), -on_w)
            row["flip_shift"] = largest((x, y, on_w), corrected, both_signs=True)
        else:
            law = (fresh, truth, np.full(len(fresh), -1 / len(fresh)))
            row["clean_excess"] = largest((x, y, on_clean - p))
            row["weighted_excess"] = largest((x, y, p - 2 * on_clean))
            row["clean_deviation"] = largest((x, y, on_clean), law, both_signs=True)
            row["labelled_deviation"] = largest((x, y, p - on_t), both_signs=True)
        if isinstance(problem.marginal, gaussian.Marginal) and stage.band:
            turns = (angle(stage.u, w) for w in (done.w, problem.target))
            row["strays"] = sum(gaussian_disagreement_outside(stage.b, turn) for turn in turns)
            row["error_outside"] = _gaussian_outside(problem.target, done.w, stage.u, stage.b)
        return row


def _starts(lens: Lens, count: int, rng: np.random.Generator) -> list[Array]:
    return [lens.project(z) for z in rng.standard_normal((count, len(lens.u)))]


def _search(c: Array, a: Array, weights: Array, lens: Lens, rng: np.random.Generator) -> float:
    """A lower bound on the largest signed sum of hinge losses, by projected ascent."""
    z, best = np.array(_starts(lens, STARTS, rng)), -np.inf
    for step in range(STEPS):
        shortfall = c - z @ a.T
        best = max(best, float((np.maximum(shortfall, 0) @ weights).max()))
        slopes = -((shortfall > 0) * weights) @ a
        slopes /= np.linalg.norm(slopes, axis=1, keepdims=True) + 1e-300
        z = np.array([lens.project(moved) for moved in z + 1.5 / (step + 1) * slopes])
    return best


def _largest_moment(x: Array, q: Array, lens: Lens, rng: np.random.Generator) -> float:
    """By ascent from random starts: a maximizer that shares no search with Figure 2's."""
    rows = lens.coordinates(x)
    matrix, best = (rows.T * q) @ rows / len(x), 0.0
    for z in _starts(lens, 3, rng):
        for _ in range(20):
            z = lens.project(z + 10 * (matrix[0] / lens.r + matrix @ z))
        best = max(best, float(q @ (x @ lens.point(z)) ** 2) / len(x))
    return best


def _gaussian_outside(target: Array, w: Array, u: Array, b: float) -> float:
    """The mass outside the band on which w and the target differ, in their plane's polar form."""
    theta, v = angle(target, w), tangent(target, w)
    psi, rho = theta * (_NODES + 1) / 2, 5 * (_NODES[:, None] + 1)
    mean = rho * (np.cos(psi) * (v @ u) - np.sin(psi) * (target @ u))
    spread = np.linalg.norm(u - (u @ target) * target - (u @ v) * v)
    outside = ndtr((mean - b) / spread) + ndtr((-mean - b) / spread)
    return (
        float(5 * _WEIGHTS @ (rho * np.exp(-(rho**2) / 2) * outside) @ _WEIGHTS) * theta / (2 * pi)
    )
