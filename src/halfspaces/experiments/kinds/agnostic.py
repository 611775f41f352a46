"""Error against the noisy labels themselves, beside that of the best halfspace (Appendix G)."""

from collections.abc import Mapping
from math import ceil, pi
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from halfspaces.core.learning import Hypothesis, predict
from halfspaces.core.schema import Count, Number, Whole
from halfspaces.core.tables import Row, Tables
from halfspaces.experiments.trial_cells import AttackedCell, NoiseRatio
from halfspaces.problems.attacks import Candidate
from halfspaces.problems.instances import Instance
from halfspaces.problems.problem import NoisySource, Source
from halfspaces.trials import cross_checks
from halfspaces.trials.duel import Duel

FLIPS = 1_000  # in each test sample, so errors are known to about 3%


class Cell(AttackedCell):
    writes = ("agnostic",)

    noise: Literal["label"] = "label"
    d: Annotated[Whole, Field(ge=3, le=200)]
    epsilon: Annotated[Number, Field(ge=1e-4, le=0.1)]
    eta_over_epsilon: Annotated[NoiseRatio, Field(ge=1)]
    beta: Annotated[Number, Field(gt=0, le=100)]  # of the slab attack
    degree: Annotated[Count, Field(le=15)] | None = None  # for the regression learners

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        constants = super().settings(config)["constants"]
        if self.degree is not None and "degree" not in constants:
            raise ValueError(f"degree: {self.learner} has none")
        return {
            "constants": constants | self.model_dump(include={"degree"}, exclude_none=True),
            "attacks": [{"name": "slab", "parameters": {"beta": self.beta}}],
            "trials": config["sweep_trials"],
        }

    def seconds(self, settings: dict[str, Any]) -> float:
        return 0.3 * float(settings["trials"])

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        duel, attack = Duel(self.entrant(settings), self.score), Candidate(**settings["attacks"][0])
        fresh = [instance for instance in instances if instance.role == "fresh"]
        trials = (
            duel.trial(
                instance, self.eta_over_epsilon, attack, cross_check=cross_checks.due(instance)
            )[0]
            for instance in fresh[: settings["trials"]]
        )
        return {"agnostic": [row | {"degree": self.degree} for row in trials]}

    def score(self, hypothesis: Hypothesis, source: Source) -> Row:
        """The noise depends on one plane only, so OPT is sought among that plane's halfspaces."""
        assert isinstance(source, NoisySource)
        problem = source.problem
        test = source.draw(ceil(FLIPS / problem.eta), None)
        z = test.y[:, None] * (test.x @ np.column_stack([problem.target, problem.side]))
        angles = np.sort(np.arctan2(z[:, 1], z[:, 0]))
        circle = np.concatenate([angles, angles + 2 * pi])
        right = np.searchsorted(circle, angles + pi) - np.arange(len(z))
        noisy_error = float(np.mean(predict(hypothesis, test.x) != test.y))
        return {"opt": float(1 - right.max() / len(z)), "noisy_error": noisy_error}
