"""Long dirty points against Figure 1, as printed and with our cap on norms, as m grows."""

from collections.abc import Mapping
from itertools import product
from math import log, sqrt
from typing import Annotated, Any, Literal

from pydantic import Field

from halfspaces.core.doubts import inherited
from halfspaces.core.learning import RunFailed, Task
from halfspaces.core.schema import Whole
from halfspaces.core.seeding import generator
from halfspaces.core.tables import Row, Tables
from halfspaces.experiments.trial_cells import AttackedCell, NoiseRatio, TrialCell
from halfspaces.learners.localization import abl, abl_as_printed
from halfspaces.problems.attacks import Candidate
from halfspaces.problems.instances import Instance
from halfspaces.trials import cross_checks, long_points, runner

# The schedule as printed. Appendix D.2 makes Figure 2's cap twice the clean points' moment.
PRINTED = {"M": 2, "c1": 2.2, "c2": 2, "c4": 2.2, "c": 2, "lambda": 0, "xi": 0.25, "kappa": 0.016}
REPLAYED_LABELS = 30_000  # in the plain repetitions of one trial


class Cell(AttackedCell):
    writes = ("long_points",)
    whole = ("m",)

    learner: Literal["abl", "abl-as-printed"]
    marginal: Literal["gaussian"] = "gaussian"
    noise: Literal["malicious"] = "malicious"
    eta_over_epsilon: NoiseRatio
    # One round against points of length m/2, or of just under our cap, or of half the cap; or else
    # a whole run against points of length m.
    case: Literal["long", "under the cap", "half the cap", "whole run"]
    m: list[Annotated[Whole, Field(ge=50, le=500_000)]]  # labels a round, from twice as many points

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        constants = config["learners"]["abl"] | PRINTED
        return {"constants": constants, "trials": config["trials"]}

    def modules(self, settings: dict[str, Any]) -> list[str]:
        return [*TrialCell.modules(self, settings), *Candidate("near").modules(self.noise)]

    def seconds(self, settings: dict[str, Any]) -> float:
        return float(settings["trials"]) * sum(0.02 + 8e-6 * m for m in self.m)

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        trials = product(sorted(set(self.m)), instances)
        return {"long_points": [self._trial(settings, m, instance) for m, instance in trials]}

    def _length(self, m: int) -> float:
        cap = sqrt(self.d) * log(2 * m)
        lengths = {"long": m / 2, "under the cap": 0.98 * cap, "half the cap": cap / 2}
        return (lengths | {"whole run": m})[self.case]

    def _trial(self, settings: dict[str, Any], m: int, instance: Instance) -> Row:
        sizes = {"m": {"per_dimension": 0, "plus": m}, "n": {"per_dimension": 0, "plus": 2 * m}}
        constants = abl.Constants.model_validate(settings["constants"] | sizes)
        step = abl.figure_1 if self.learner == "abl" else abl_as_printed.figure_1
        eta, length = self.eta_over_epsilon * self.epsilon, self._length(m)
        attack = Candidate("near", {"length": length})
        task = Task(self.epsilon, self.noise, generator(instance.seed, "learner"))
        trial = long_points.Trial(step, constants, instance.attacked(eta, attack), task)
        row = runner.identity(self.learner, instance, eta) | {"attack": attack.name}
        row |= {"status": "ok", "case": self.case, "m": m, "length": length}
        try:
            if self.case == "whole run":
                row |= trial.whole_run()
            else:
                row |= trial.one_round(REPLAYED_LABELS // m if self.case == "long" else 0)
        except RunFailed as failure:
            return row | {"status": failure.status}
        if cross_checks.due(instance):
            checked = cross_checks.of_noise(trial.source, row, attack)
            checked |= cross_checks.of_round(trial.observer, row, settings["constants"])
            row |= inherited([checked])
        return row
