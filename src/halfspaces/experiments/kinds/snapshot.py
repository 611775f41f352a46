"""One run's working sets, seen in the plane of the target and each round's w_{k-1}."""

from typing import Any

import numpy as np

from halfspaces.core.geometry import tangent
from halfspaces.core.learning import Round
from halfspaces.core.tables import Tables
from halfspaces.experiments.trial_cells import AttackedCell, NoiseRatio
from halfspaces.problems.instances import Instance
from halfspaces.trials.observers import Informant

POINTS = 600  # of each working set


class Photographer(Informant):
    def end(self, done: Round) -> None:
        stage, target = done.stage, self.noisy.problem.target
        if stage.phase != "main":
            return
        across = tangent(target, stage.u)
        turned = {
            f"boundary_{when}": float(np.arctan2(w @ across, w @ target))
            for when, w in (("before", stage.u), ("after", done.w))
        }
        for x, dirty, weight in zip(done.x[:POINTS], self.source.dirty, done.q, strict=False):
            point = {"along": float(x @ target), "across": float(x @ across)}
            state = {"k": stage.k, "r": stage.r, "b": stage.b, "dirty": int(dirty)}
            self.records.append(turned | point | state | {"weight": float(weight)})


class Cell(AttackedCell):
    writes = ("snapshot",)

    eta_over_epsilon: NoiseRatio

    def seconds(self, settings: dict[str, Any]) -> float:
        return self.search_seconds(settings)

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        """The first instance, under the worst known attack."""
        search, ratio = self.search(settings), self.eta_over_epsilon
        _, points = search.duel.trial(instances[0], ratio, search.worst_at(ratio), Photographer)
        return {"snapshot": points}
