"""Enough fresh trials to test a small delta, with the sample that the theorems allow for it."""

from collections.abc import Mapping
from math import ceil, log
from typing import Annotated, Any, Literal

from pydantic import Field

from halfspaces.core.schema import Count, Number, Positive
from halfspaces.core.tables import Tables
from halfspaces.experiments.trial_cells import AttackedCell, NoiseRatio
from halfspaces.problems.instances import Instance
from halfspaces.trials import cross_checks


class Cell(AttackedCell):
    writes = ("confidence",)

    learner: Literal["abl"]
    noise: Literal["label"]
    eta_over_epsilon: NoiseRatio
    delta: Annotated[Number, Field(ge=1e-6, le=0.1)]
    # Each round, and Appendix B's test, takes this many labels times ln(1 / delta).
    labels_per_log: Annotated[Positive, Field(ge=5, le=10_000)]
    # `trials` is enough for delta = 0.1, and is multiplied by 0.1 / delta, or by this if more.
    least_factor: Count = 1

    @property
    def m(self) -> int:
        return ceil(self.labels_per_log * log(1 / self.delta))

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        sizes = {"m": {"per_dimension": 0, "plus": self.m}, "test_size": self.m}
        resized = config["learners"] | {"abl": config["learners"]["abl"] | sizes}
        return super().settings({**config, "learners": resized}) | {"trials": self._trials(config)}

    def instances(self, config: Mapping[str, Any]) -> dict[str, Any]:
        return super().instances(config) | {"counts": {"fresh": self._trials(config)}}

    def seconds(self, settings: dict[str, Any]) -> float:
        return self.search_seconds(settings) + float(settings["trials"]) * self.trial_seconds()

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        search, ratio = self.search(settings), self.eta_over_epsilon
        attack = search.worst_at(ratio, settings["search_runs"])
        shared = {"delta": self.delta, "m": self.m}
        trials = (
            search.duel.trial(instance, ratio, attack, cross_check=cross_checks.due(instance))[0]
            for instance in instances
        )
        return {"confidence": [row | shared for row in trials]}

    def _trials(self, config: Mapping[str, Any]) -> int:
        return round(int(config["trials"]) * max(0.1 / self.delta, self.least_factor))
