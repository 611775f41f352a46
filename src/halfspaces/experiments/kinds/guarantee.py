"""Fresh trials at one noise rate, under the worst attack found, with every round scored."""

from collections.abc import Mapping
from typing import Any

from halfspaces.core.tables import Tables
from halfspaces.experiments.trial_cells import AttackedCell, NoiseRatio
from halfspaces.problems.instances import Instance
from halfspaces.trials import cross_checks
from halfspaces.trials.observers import Scorer


class Cell(AttackedCell):
    writes = ("guarantee", "rounds", "search")

    eta_over_epsilon: NoiseRatio

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        return super().settings(config) | {"trials": config["trials"]}

    def seconds(self, settings: dict[str, Any]) -> float:
        return self.search_seconds(settings) / 2 + float(settings["trials"]) * self.trial_seconds()

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        search = self.search(settings)
        attack = search.worst_at(self.eta_over_epsilon, settings["search_runs"])
        tables: Tables = {"guarantee": [], "rounds": [], "search": search.rows("guarantee")}
        for instance in instances:
            if instance.role == "fresh":
                row, rounds = search.duel.trial(
                    instance, self.eta_over_epsilon, attack, Scorer, cross_checks.due(instance)
                )
                tables["guarantee"].append(row)
                tables["rounds"] += rounds
        return tables
