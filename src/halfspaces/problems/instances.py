"""Instances: the target, the attacks' fixed direction and the seed of each trial."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from halfspaces.core import plugins
from halfspaces.core.geometry import random_unit, tangent
from halfspaces.core.seeding import derive_seed, generator
from halfspaces.problems import finite
from halfspaces.problems.attacks import Candidate
from halfspaces.problems.families import Family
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
        """A continuous marginal under the built-in attack of this name."""
        return self.attacked(eta, Candidate(attack, parameters))

    def attacked(self, eta: float, attack: Candidate) -> NoisySource:
        marginal = plugins.load("problems.marginals", self.marginal).Marginal(self.d)
        built = attack.build(self.noise)
        chosen = built.directions(self.d) if isinstance(built, Family) else None
        target, side = chosen or (np.array(self.target), np.array(self.side))
        problem = Problem(marginal, target, side, self.epsilon, eta)
        noise, rng = noise_model(self.noise), generator(self.seed, "examples")
        source: NoisySource = noise(problem, built, rng)
        return source

    def finite(self, eta: float, bits: int | None) -> finite.Source:
        """A marginal of finite support, which has its own pattern of noise."""
        build = plugins.load("problems.finite", self.marginal).build
        law = build(generator(self.seed, "law"), bits).under(self.noise, eta)
        return finite.Source(law, generator(self.seed, "examples"))


def noise_model(name: str) -> Any:
    """The subclass of NoisySource that has this name."""
    return plugins.load("problems.noise", name).Noise


def finite_dimension(marginal: str) -> int | None:
    """That of a marginal of finite support; None for a continuous one."""
    if marginal not in plugins.names("problems.finite"):
        return None
    return int(plugins.load("problems.finite", marginal).D)


def marginal_names() -> list[str]:
    return [*plugins.names("problems.marginals"), *plugins.names("problems.finite")]
