"""Real runs of the paper's algorithm, with the quantities of its lemmas measured each round."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from halfspaces.core.schema import Count
from halfspaces.core.tables import COLUMNS, Tables
from halfspaces.experiments.trial_cells import AttackedCell, NoiseRatio
from halfspaces.problems.instances import Instance
from halfspaces.trials import cross_checks
from halfspaces.trials.examiner import Examiner


class Cell(AttackedCell):
    writes = ("working_sets",)

    learner: Literal["abl", "abl-no-removal"]
    eta_over_epsilon: NoiseRatio
    # Multiplies n_k and m_k. Above 1, as for the control, `sweep_trials` are run.
    scale: Annotated[Count, Field(le=64)] = 1

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        settings = super().settings(config)
        sizes = {
            key: {part: self.scale * size for part, size in settings["constants"][key].items()}
            for key in ("n", "m")
        }
        own = self.scale == 1 and self.learner == "abl"
        trials = self.instances(config)["counts"]["fresh"] if own else config["sweep_trials"]
        return settings | {"constants": settings["constants"] | sizes, "trials": trials}

    def instances(self, config: Mapping[str, Any]) -> dict[str, Any]:
        """Twice the usual trials: a lemma must hold in every round, and one slip is no verdict."""
        wanted = super().instances(config)
        return wanted | {"counts": wanted["counts"] | {"fresh": 2 * config["trials"]}}

    def seconds(self, settings: dict[str, Any]) -> float:
        return 5.0 * self.scale * float(settings["trials"]) * self.trial_seconds()

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        search = self.search(settings)
        attack = search.worst_at(self.eta_over_epsilon)
        shared = {"scale": self.scale, "xi": settings["constants"]["xi"]}
        rows = []
        for instance in [one for one in instances if one.role == "fresh"][: settings["trials"]]:
            trial, rounds = search.duel.trial(
                instance, self.eta_over_epsilon, attack, Examiner, cross_checks.due(instance)
            )
            rows += [one | shared | {"status": "ok"} for one in rounds if one["phase"] == "main"]
            if trial["status"] != "ok":  # the round that failed has nothing else to show
                shown = (trial.keys() & COLUMNS["working_sets"]) - {"steps", "weight_kept"}
                rows.append({key: trial[key] for key in shown} | shared)
        return {"working_sets": rows}
