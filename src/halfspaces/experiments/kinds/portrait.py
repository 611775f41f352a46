"""What the worst attack does, for drawing: a run that it breaks, or the labels that it flips."""

from math import pi
from typing import Any

import numpy as np

from halfspaces.core.geometry import Band, tangent
from halfspaces.core.learning import Round
from halfspaces.core.tables import Row, Tables
from halfspaces.experiments.trial_cells import AttackedCell
from halfspaces.problems.instances import Instance
from halfspaces.problems.problem import NoisySource
from halfspaces.trials.observers import Informant
from halfspaces.trials.runner import harm

ROUNDS = 4  # the last ones are shown
EXCESS = 1.15  # the noise rate, over the one at which failures begin
POINTS, WIDTH = 8_000, 12  # of the sample from the slab around the target; WIDTH is over epsilon


class Tracker(Informant):
    def end(self, done: Round) -> None:
        dirty = self.source.dirty
        z = self.batch.y[dirty, None] * done.x[dirty]
        pull = z.sum(axis=0) / max(len(z), 1)
        self.records.append({"k": done.stage.k, "r": done.stage.r, "w": done.w, "pull": pull})


class Cell(AttackedCell):
    writes = ("portrait",)

    def seconds(self, settings: dict[str, Any]) -> float:
        return self.search_seconds(settings)

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        search = self.search(settings)
        attack = search.strongest(settings["search_runs"])[0]
        ratio = EXCESS * search.ratio
        runs = [search.duel.trial(instance, ratio, attack, Tracker) for instance in instances]
        # The run whose error is nearest to just over epsilon.
        trial, rounds = min(runs, key=lambda run: abs(harm(run[0]) - 1.05))
        source = instances[trial["trial"]].attacked(trial["eta"], attack)
        marks = self._flips(source) if self.noise == "label" else self._path(source, rounds)
        shown = ("learner", "marginal", "noise", "d", "epsilon", "eta", "attack", "trial", "seed")
        return {"portrait": [{key: trial[key] for key in shown} | mark for mark in marks]}

    def _path(self, source: NoisySource, rounds: list[Row]) -> list[Row]:
        """Each w_k - w*, over pi epsilon, in the plane that shows most of the last ones; and the
        mean of the round's dirty y x in that plane."""
        target, last = source.problem.target, rounds[-ROUNDS:]
        errors = [one["w"] - (one["w"] @ target) * target for one in last]
        first = tangent(target, last[-1]["w"])
        second = np.linalg.svd([error - (error @ first) * first for error in errors])[2][0]
        plane, scale = np.array([first, second]), pi * self.epsilon
        marks = []
        for one, error in zip(last, errors, strict=True):
            for case, (x1, x2) in (("error", plane @ error / scale), ("pull", plane @ one["pull"])):
                marks.append(
                    {"case": case, "k": one["k"], "r": one["r"] / scale, "x1": x1, "x2": x2}
                )
        return marks

    def _flips(self, source: NoisySource) -> list[Row]:
        """Points y x, across the target and, over epsilon, along it."""
        problem = source.problem
        x = source.draw(POINTS, Band(problem.target, WIDTH * self.epsilon)).x
        z = np.sign(x @ problem.target)[:, None] * x
        return [
            {"case": "flipped" if dirty else "clean", "x1": x1, "x2": x2 / self.epsilon}
            for dirty, x1, x2 in zip(
                source.dirty, z @ problem.side, z @ problem.target, strict=True
            )
        ]
