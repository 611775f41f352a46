"""The learners of the slides that return one halfspace. Each is a reconstruction."""

from typing import Any

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.learning import MassartTask
from halfspaces.estimators.base import HalfspaceClassifier
from halfspaces.estimators.coordinates import shortened
from halfspaces.estimators.pool import Pool
from halfspaces.learners.slides import filtertron, perspectron, sigmoid, tsybakov_polytime

MOST_VALUES = 2 * 10**7  # in all that a streaming learner draws, unless one pass is more


class _Massart(HalfspaceClassifier):
    def __init__(
        self,
        *,
        eta: float = 0.1,
        epsilon: float = 0.05,
        fit_intercept: bool = True,
        random_state: Any = None,
    ) -> None:
        self.eta = eta
        self.epsilon = epsilon
        self.fit_intercept = fit_intercept
        self.random_state = random_state


class FilterTronClassifier(_Massart):
    """FilterTron, of Chen, Koehler, Moitra and Yau: Massart noise of rate at most `eta`."""

    def _learn(self, z: Array, y: Array, rng: np.random.Generator) -> Array:
        task = MassartTask(self.epsilon, self.eta, 0, len(y), rng)
        constants = filtertron.Constants(steps=300, step=0.25)
        return filtertron.learn(Pool(shortened(z, to_unit=True), y, rng), task, constants)


class PerspectronClassifier(_Massart):
    """The Perspectron, of Chandrasekaran, Kontonis, Stavropoulos and Tian.

    It is for Massart noise of rate at most `eta`, and takes the margin to be epsilon / sqrt(d).
    """

    def _learn(self, z: Array, y: Array, rng: np.random.Generator) -> Array:
        margin, samples = self.epsilon / z.shape[1] ** 0.5, _passes(z, 20, at_most=100_000)
        task = MassartTask(self.epsilon, self.eta, margin, samples, rng)
        pool = Pool(shortened(z, to_unit=True), y, rng)
        return perspectron.learn(pool, task, perspectron.Constants(kappa=10))


class SigmoidSGDClassifier(_Massart):
    """Annealed SGD on the sigmoid loss, of Diakonikolas, Kontonis, Tzamos and Zarifis.

    It is for Massart noise of rate at most `eta`, on data that is well spread.
    """

    def _learn(self, z: Array, y: Array, rng: np.random.Generator) -> Array:
        task = MassartTask(self.epsilon, self.eta, 0, _passes(z, 100, at_most=10**6), rng)
        constants = sigmoid.Constants(sigma=0.5, c=3, batch=2, validation=0.1)
        return sigmoid.learn(Pool(shortened(z), y, rng), task, constants)


class TsybakovClassifier(HalfspaceClassifier):
    """Descent on certificates, after Diakonikolas, Kane, Kontonis, Tzamos and Zarifis.

    It is for flip rates that may come near 1/2 on a small part of well-spread data. With too few
    rows to refute it, the answer is the mean of y x.
    """

    def __init__(
        self, *, epsilon: float = 0.01, fit_intercept: bool = True, random_state: Any = None
    ) -> None:
        self.epsilon = epsilon
        self.fit_intercept = fit_intercept
        self.random_state = random_state

    def _learn(self, z: Array, y: Array, rng: np.random.Generator) -> Array:
        z = shortened(z)
        if not (y @ z).any():  # there is no direction to start from
            return np.zeros(z.shape[1])
        constants = tsybakov_polytime.Constants(
            z=3, rounds=45, step=0.25, decay=0.88, iterations=3, ell=1.5
        )
        task = MassartTask(self.epsilon, 0, 0, len(y), rng)
        return tsybakov_polytime.learn(Pool(z, y, rng), task, constants)


def _passes(z: Array, passes: int, at_most: int) -> int:
    """How many examples to stream: that many passes, within limits, and never less than one."""
    n, d = z.shape
    return max(n, min(passes * n, at_most, MOST_VALUES // d))
