"""The noise rate that a learner tolerates, against the worst attack found."""

from collections.abc import Mapping
from typing import Any

from halfspaces.core.tables import Tables
from halfspaces.experiments.trial_cells import AttackedCell
from halfspaces.problems.instances import Instance
from halfspaces.trials.attack_search import candidates
from halfspaces.trials.tolerance import measure


class Cell(AttackedCell):
    writes = ("tolerance", "ladder", "search")

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        own = {key: config[key] for key in ("trials", "rungs_per_doubling")}
        return super().settings(config) | own

    def coordinates(self) -> dict[str, Any]:
        return super().coordinates() | {"method": "sampled"}

    def seconds(self, settings: dict[str, Any]) -> float:
        return float(3 * settings["trials"] + 7 * len(settings["attacks"])) * self.trial_seconds()

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        duel, per_doubling = self.duel(settings), settings["rungs_per_doubling"]
        return measure(duel, candidates(settings), instances, per_doubling)
