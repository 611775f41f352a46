"""Instances: the target, the attacks' fixed direction and the seed of each trial."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from halfspaces.core import plugins
from halfspaces.core.geometry import random_unit, tangent
from halfspaces.core.seeding import derive_seed, generator
from halfspaces.problems.problem import NoisySource, Problem


@dataclass(frozen=True)
class Instance:
    marginal: str
    noise: str
    d: int
    epsilon: float
    role: str  # "search" instances choose the attack; only "fresh" ones reach a verdict
    trial: int
    seed: int
    target: list[float]
    side: list[float]

    @classmethod
    def generate(
        cls,
        root_seed: int,
        marginal: str,
        noise: str,
        d: int,
        epsilon: float,
        role: str,
        trial: int,
    ) -> "Instance":
        """The learner is no part of the identity, so that all learners meet the same targets."""
        identity = (marginal, noise, d, epsilon, role, trial)
        seed = derive_seed(root_seed, *identity)
        rng = generator(seed, "target")
        target = random_unit(d, rng)
        side = tangent(target, random_unit(d, rng))
        return cls(*identity, seed, target.tolist(), side.tolist())

    def source(self, eta: float, attack: str, parameters: dict[str, Any]) -> NoisySource:
        marginal = plugins.load("problems.marginals", self.marginal).Marginal(self.d)
        problem = Problem(marginal, np.array(self.target), np.array(self.side), self.epsilon, eta)
        chosen = plugins.load(f"problems.noise.{self.noise}", attack).Attack(**parameters)
        noise = plugins.load("problems.noise", self.noise).Noise
        source: NoisySource = noise(problem, chosen, generator(self.seed, "examples"))
        return source
