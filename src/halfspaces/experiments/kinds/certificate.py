"""Fresh attempts to refute one halfspace, at a given angle from the target."""

from collections.abc import Mapping
from importlib import import_module
from typing import Annotated, Any, Literal

from pydantic import Field

from halfspaces import learners
from halfspaces.core.doubts import inherited
from halfspaces.core.geometry import Band, rotate
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Count, Number, Positive
from halfspaces.core.seeding import generator
from halfspaces.core.tables import Row, Tables
from halfspaces.experiments.trial_cells import PatternCell
from halfspaces.problems.instances import Instance
from halfspaces.trials import cross_checks


class Cell(PatternCell):
    writes = ("certificates",)

    learner: Literal["tsybakov", "tsybakov-polytime"]
    noise: Literal["tsybakov"]
    angle: Annotated[Number, Field(ge=0, le=3.15)]
    rho: Positive  # the band's width
    samples: Annotated[Count, Field(ge=100, le=10**7)]
    repeats: Annotated[Count, Field(le=1_000)] = 1  # trials on each instance

    def instances(self, config: Mapping[str, Any]) -> dict[str, Any]:
        return super().instances(config) | {"counts": {"fresh": config["trials"]}}

    def seconds(self, settings: dict[str, Any]) -> float:
        return 30 * self.repeats * (1e-3 + 1e-7 * self.samples * self.dimension())

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        module, rows = import_module(learners.find(self.learner).module), []
        constants = module.Constants(**settings["constants"])
        for instance in instances:
            source = instance.attacked(0, self.pattern)
            band = Band(rotate(source.problem.target, source.problem.side, self.angle), self.rho)
            task = Task(self.epsilon, self.noise, generator(instance.seed), samples=self.samples)
            identity = self.identity(instance, 0) | self.model_dump(
                include={"samples", "angle", "rho"}
            )
            del identity["bits"]
            checked: Row = {}
            if cross_checks.due(instance):
                checked = inherited([cross_checks.of_noise(source, identity, self.pattern)])
            for repeat in range(self.repeats):
                oracle = Oracle(instance.d, source.draw)
                if self.learner == "tsybakov":
                    value, found = module.candidate(oracle, band, task, constants)
                    outcome = {"value": value, "refuted": int(value < 0 and found.z < -constants.z)}
                else:
                    outcome = {"refuted": int(bool(module.certify(oracle, band, task, constants)))}
                spent = {"labels": oracle.labels, "draws": oracle.draws}
                trial = {"trial": instance.trial * self.repeats + repeat}
                rows.append(identity | outcome | spent | trial | (checked if repeat == 0 else {}))
        return {"certificates": rows}
