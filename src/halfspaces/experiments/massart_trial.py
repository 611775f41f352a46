"""One run of a learner of the slides, on a finite distribution or on a structured marginal."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import BeforeValidator, Field, model_validator

from halfspaces.core import plugins
from halfspaces.core.geometry import angle, unit
from halfspaces.core.learning import Hypothesis, MassartTask, RunFailed
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Number, Positive, Share, Whole, one_of
from halfspaces.core.seeding import generator
from halfspaces.experiments.cell import BaseCell, Row
from halfspaces.experiments.trial import constants_section
from halfspaces.problems import finite
from halfspaces.problems.instances import Instance

LEARNERS, FINITE, MARGINALS = "learners.slides", "problems.finite", "problems.marginals"
Eta = Annotated[Number, Field(ge=0, lt=0.5)]


def _marginal(name: object) -> str:
    return one_of(name, [*plugins.names(FINITE), *plugins.names(MARGINALS)], "marginal")


class MassartCell(BaseCell):
    learner: Annotated[str, plugins.named(LEARNERS, "learner")]
    marginal: Annotated[str, BeforeValidator(_marginal)]
    noise: Literal["rcn", "massart", "tsybakov"]
    epsilon: Annotated[Number, Field(ge=1e-6, le=0.3)]
    headline: bool = False  # whether it gets `trials`, or only `sweep_trials`
    bits: Annotated[Whole, Field(ge=0, le=36)] | None = None  # of the Ladder
    # For a structured marginal: its dimension, the pattern of noise and that pattern's parameters.
    d: Annotated[Whole, Field(ge=4, le=1_000)] | None = None
    case: str | None = None
    alpha: Share | None = None
    theta: Positive | None = None

    @property
    def finite(self) -> bool:
        return self.marginal in plugins.names(FINITE)

    @property
    def pattern(self) -> dict[str, float]:
        return self.model_dump(include={"alpha", "theta"}, exclude_none=True)

    @model_validator(mode="after")
    def _is_one_kind_of_problem(self) -> Self:
        if self.finite and (self.d or self.case or self.pattern or self.noise == "tsybakov"):
            raise ValueError(f"{self.marginal} has its own d and its own pattern of Massart noise")
        if not self.finite:
            if self.d is None:
                raise ValueError("d: this key is required")
            package = f"problems.noise.{self.noise}"
            case = one_of(self.case, plugins.names(package), "case")
            plugins.load(package, case).Attack(**self.pattern)
        return self

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        return {"constants": config["learners"].get(constants_section(self.learner), {})}

    def modules(self, settings: dict[str, Any]) -> list[str]:
        used = [(LEARNERS, self.learner), (FINITE if self.finite else MARGINALS, self.marginal)]
        used += [(f"problems.noise.{self.noise}", self.case)] if self.case else []
        return [plugins.module_name(*one) for one in used]

    def instances(self, config: Mapping[str, Any]) -> dict[str, Any]:
        problem = self.model_dump(include={"marginal", "noise", "epsilon"})
        problem |= {"root_seed": config["seed"], "d": self.dimension()}
        trials = config["trials" if self.headline else "sweep_trials"]
        return {"problem": problem, "counts": {"fresh": trials}}

    def dimension(self) -> int:
        return self.d or int(plugins.load(FINITE, self.marginal).D)

    def coordinates(self) -> dict[str, Any]:
        return super().coordinates() | {"d": self.dimension()}

    def source(self, instance: Instance, eta: float) -> Any:
        if not self.finite:
            return instance.source(eta, str(self.case), self.pattern)
        law = plugins.load(FINITE, self.marginal).build(generator(instance.seed, "law"), self.bits)
        return finite.Source(law.under(self.noise, eta), generator(instance.seed, "examples"))

    def identity(self, instance: Instance, eta: float) -> Row:
        row = self.model_dump(exclude={"headline", "theta", "eta", "samples"})
        row |= {
            "d": instance.d,
            "attack": self.case,
            "trial": instance.trial,
            "seed": instance.seed,
        }
        return row | {"eta": None if self.noise == "tsybakov" else eta}

    def trial(
        self, settings: dict[str, Any], instance: Instance, eta: float, samples: int
    ) -> tuple[Row, Hypothesis | None, Any]:
        """The trial's row, with its hypothesis and its source for those who look further.

        Under Tsybakov noise there is no bound on the flip rates, and eta is only what learners
        that need one are told.
        """
        source, module = self.source(instance, eta), plugins.load(LEARNERS, self.learner)
        oracle, margin = Oracle(instance.d, source.draw), source.law.margin if self.finite else 0
        task = MassartTask(self.epsilon, eta, margin, samples, generator(instance.seed, "learner"))
        try:
            hypothesis = module.learn(oracle, task, module.Constants(**settings["constants"]))
            outcome = {"status": "ok", **self._score(hypothesis, source)}
        except RunFailed as failure:
            hypothesis, outcome = None, {"status": failure.status}
        spent = {"samples": samples, "labels": oracle.labels, "draws": oracle.draws}
        return self.identity(instance, eta) | outcome | spent, hypothesis, source

    def goal(self, eta: float) -> float:
        """Part I promises error eta + epsilon on noisy labels, Part II epsilon on clean ones."""
        return self.epsilon + eta * self.finite

    def _score(self, hypothesis: Hypothesis, source: Any) -> Row:
        norm = None if callable(hypothesis) else float(np.linalg.norm(hypothesis))
        if self.finite:
            law = source.law
            return {
                "error": law.error(hypothesis),
                "opt": law.opt,
                "margin": law.margin,
                "norm": norm,
            }
        if norm == 0:
            raise RunFailed("the minimizer is zero")
        turn = None if callable(hypothesis) else angle(unit(hypothesis), source.problem.target)
        return {"error": source.problem.error(hypothesis), "angle": turn, "norm": norm}
