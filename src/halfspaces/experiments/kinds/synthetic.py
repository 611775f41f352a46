"""The synthetic experiment of Chen, Koehler, Moitra and Yau: a mixture of two Gaussians."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any, Literal

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.seeding import generator
from halfspaces.core.tables import Tables
from halfspaces.experiments.cell import BaseCell
from halfspaces.problems.instances import Instance
from halfspaces.replications import figures
from halfspaces.replications.learners import Learner, predictions

TRAIN, TEST = 1_000, 250
EPSILONS = np.array([0.05])
THIN = np.linalg.cholesky([[8, 0.1], [0.1, 0.0024]])


class Cell(BaseCell):
    """Every learner meets the same points, and is scored on the same noisy labels."""

    writes = ("synthetic",)

    learner: Learner
    noise: Literal["rcn", "massart"]

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        own = {"seed": config["seed"], "trials": config["synthetic_trials"]}
        return own | {"scikit-learn": version("scikit-learn")}

    def seconds(self, settings: dict[str, Any]) -> float:
        return float(settings["trials"]) * {"random-forest": 1.5, "logistic": 0.05}.get(
            self.learner, 0.4
        )

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        rows = []
        for position, eta in enumerate(figures.SYNTHETIC_ETA):
            identity = (settings["seed"], "synthetic", self.noise, eta)
            samples = [self.sample(eta, generator(*identity, t)) for t in range(settings["trials"])]
            x, y = map(np.array, zip(*samples, strict=True))
            train, test = (x[:, :TRAIN], y[:, :TRAIN]), x[:, TRAIN:]
            start = generator(*identity, "start")
            said = predictions(self.learner, *train, test, eta, EPSILONS, start)
            ours = (said == y[:, TRAIN:]).mean(axis=1).tolist()
            series = figures.SYNTHETIC[self.noise][self.learner]
            rows.append(self.model_dump() | {"eta": eta} | figures.beside(ours, series, position))
        return {"synthetic": rows}

    def sample(self, eta: float, rng: np.random.Generator) -> tuple[Array, Array]:
        x = rng.standard_normal((TRAIN + TEST, 2))
        thin = rng.random(len(x)) < 0.5
        x[thin] = x[thin] @ THIN.T
        flipped = (rng.random(len(x)) < eta) & ((x[:, 1] > 0.3) | (self.noise == "rcn"))
        return x, np.where((x[:, 1] > 0) != flipped, 1.0, -1.0)
