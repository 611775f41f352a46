"""Distributions of finite support with Massart noise, on which every error is a finite sum.

Each module has its dimension `D` and `build(rng, bits)`. Points lie in the unit ball, and a
threshold is a constant last coordinate.
"""

from dataclasses import dataclass, replace

import numpy as np

from halfspaces.core.geometry import Array, Band, classify
from halfspaces.core.learning import Hypothesis, predict
from halfspaces.core.oracle import Batch
from halfspaces.core.sample import Sample
from halfspaces.core.user_code import BrokenContract
from halfspaces.problems import problem


@dataclass(frozen=True)
class Finite:
    x: Array
    mass: Array
    f: Array  # the clean labels
    flip: Array  # eta(x): any rates at all
    margin: float

    @classmethod
    def halfspace(cls, x: Array, mass: Array, target: Array, flip: Array) -> "Finite":
        margin = float(np.abs(x @ target).min() / np.linalg.norm(target))
        return cls(x, mass / mass.sum(), classify(target, x), flip, margin)

    def under(self, noise: str, eta: float) -> "Finite":
        """The module's own pattern of rates with eta as its largest, or eta everywhere."""
        pattern = np.ones(len(self.x)) if noise == "rcn" else self.flip / self.flip.max()
        return replace(self, flip=eta * pattern)

    def rotated(self, rng: np.random.Generator) -> "Finite":
        q, r = np.linalg.qr(rng.standard_normal((self.x.shape[1],) * 2))
        return replace(self, x=self.x @ (q * np.sign(np.diag(r))))

    @property
    def opt(self) -> float:
        return float(self.mass @ self.flip)

    def mistakes(self, labels: Array) -> Array:
        """For each point, the chance that its noisy label differs from the one given."""
        return np.where(labels == self.f, self.flip, 1 - self.flip)

    def error(self, hypothesis: Hypothesis) -> float:
        return float(self.mass @ self.mistakes(predict(hypothesis, self.x)))

    def law(self) -> Sample:
        """Every point with both of its labels."""
        masses = np.concatenate([self.mass * (1 - self.flip), self.mass * self.flip])
        both = Sample(np.vstack([self.x] * 2), np.concatenate([self.f, -self.f]), masses)
        return both[masses > 0]


def at_random(points: int, d: int, eta: float, rng: np.random.Generator) -> Finite:
    """Points of very unequal lengths and masses, each with the full flip rate or none."""
    x = rng.standard_normal((points, d))
    x *= (rng.random(points) ** 2 / np.linalg.norm(x, axis=1))[:, None]
    flip = np.where(rng.random(points) < 1 / 2, eta, 0.0)
    return Finite.halfspace(x, rng.dirichlet(np.ones(points)), np.eye(d)[0], flip)


class Source(problem.Source):
    def __init__(self, law: Finite, rng: np.random.Generator) -> None:
        super().__init__(rng)
        self.law = law

    @property
    def margin(self) -> float:
        return self.law.margin

    def draw(self, n: int, band: Band | None = None) -> Batch:
        if band is not None:
            raise BrokenContract("this learner draws from bands, so it needs a continuous marginal")
        rows = self.rng.choice(len(self.law.x), n, p=self.law.mass)
        self.dirty = self.rng.random(n) < self.law.flip[rows]
        self.batch = Batch(self.law.x[rows], np.where(self.dirty, -1, 1) * self.law.f[rows], n)
        return self.batch

    def score(self, hypothesis: Hypothesis) -> dict[str, float]:
        law, labels = self.law, predict(hypothesis, self.law.x)
        return {
            "disagreement": float(law.mass @ (labels != law.f)),
            **dict.fromkeys(("noisy_error", "error"), float(law.mass @ law.mistakes(labels))),
            "opt": law.opt,
            "margin": law.margin,
        }
