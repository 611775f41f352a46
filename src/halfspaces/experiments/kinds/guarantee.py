"""Fresh trials at one noise rate, under the worst attack found, with every round scored."""

from collections.abc import Mapping
from typing import Any

from halfspaces.experiments.attack_search import AttackSearch
from halfspaces.experiments.cell import Tables
from halfspaces.experiments.trial import NoiseRatio, Scorer, TrialCell
from halfspaces.problems.instances import Instance


class Cell(TrialCell):
    writes = ("guarantee", "rounds", "search")

    eta_over_epsilon: NoiseRatio

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        return super().settings(config) | {"trials": config["trials"]}

    def seconds(self, settings: dict[str, Any]) -> float:
        return float(settings["trials"] + 3 * len(settings["attacks"])) * self.trial_seconds()

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        search = AttackSearch(self, settings, instances, "guarantee")
        attack = search.worst(self.eta_over_epsilon)
        tables: Tables = {"guarantee": [], "rounds": [], "search": search.rows}
        for instance in instances:
            if instance.role == "fresh":
                row, rounds = self.trial(settings, instance, self.eta_over_epsilon, attack, Scorer)
                tables["guarantee"].append(row)
                tables["rounds"] += rounds
        return tables
