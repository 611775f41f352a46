"""One run of one learner on one instance, scored against the truth."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, log2
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from halfspaces.core import plugins
from halfspaces.core.geometry import Band, angle
from halfspaces.core.learning import Hypothesis, Observer, Round, RunFailed, Stage, Task
from halfspaces.core.oracle import Batch, Oracle
from halfspaces.core.schema import Number, Whole
from halfspaces.core.seeding import generator
from halfspaces.experiments.cell import BaseCell, Row
from halfspaces.problems.instances import Instance
from halfspaces.problems.problem import NoisySource

LearnerName = Annotated[str, plugins.named("learners", "learner")]
MarginalName = Annotated[str, plugins.named("problems.marginals", "marginal")]
NoiseName = Annotated[str, plugins.named("problems.noise", "noise model")]
NoiseRatio = Annotated[Number, Field(ge=0, le=4)]


@dataclass(frozen=True)
class Candidate:
    """An attack with its parameters chosen."""

    name: str
    parameters: dict[str, Any]

    def describe(self) -> Row:
        listed = " ".join(f"{key}={value}" for key, value in sorted(self.parameters.items()))
        return {"attack": self.name, "attack_parameters": listed}


class Informant(Observer):
    """Passes the learner's announcements to the adversary, and counts its work."""

    def __init__(self, source: NoisySource) -> None:
        self.source = source
        self.batch: Batch  # the latest, with the labels that the learner has not seen
        self.rounds = 0
        self.steps = 0
        self.records: list[Row] = []

    def draw(self, n: int, band: Band | None) -> Batch:
        self.batch = self.source.draw(n, band)
        return self.batch

    def disclose(self, **thresholds: float) -> None:
        self.source.disclosed |= thresholds

    def begin(self, stage: Stage) -> None:
        self.source.stage = stage

    def end(self, done: Round) -> None:
        self.rounds += done.stage.phase == "main"
        self.steps += done.steps


class Scorer(Informant):
    """Also scores every round."""

    def end(self, done: Round) -> None:
        super().end(done)
        problem, stage, dirty = self.source.problem, done.stage, self.source.dirty
        self.records.append(
            {
                **{key: getattr(stage, key) for key in ("phase", "k", "r", "b", "tau", "cap")},
                "distance": float(np.linalg.norm(stage.u - problem.target)),
                "error_before": self.records[-1]["error"]
                if stage.k > 1
                else problem.error(stage.u),
                "error": problem.error(done.w),
                "band_mass": problem.marginal.band_mass(stage.band) if stage.band else 1.0,
                "dirty_share": float(dirty.mean()),
                "weight_kept": float(done.q.mean()),
                "dirty_weight": float(done.q @ dirty / done.q.sum()),
                "gap": done.gap,
                "steps": done.steps,
                "norm_v": float(np.linalg.norm(done.v)),
                "turn": angle(stage.u, done.w),
            }
        )


def harm(row: Row) -> float:
    """error / epsilon, so above 1 for a failure; infinite if there was no hypothesis."""
    return float(row["error"] / row["epsilon"]) if row["status"] == "ok" else inf


class TrialCell(BaseCell):
    """A learner on a problem, under the configured attacks."""

    learner: LearnerName
    marginal: MarginalName
    noise: NoiseName
    d: Annotated[Whole, Field(ge=4, le=2_000)]
    epsilon: Annotated[Number, Field(ge=1e-12, le=0.2)]

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        attacks = [
            {"name": attack["name"], "parameters": attack["parameters"]}
            for attack in config["attacks"][self.noise]
            if all(getattr(self, key) in names for key, names in attack["only"].items())
        ]
        if not attacks:
            raise ValueError(f"no {self.noise} attack is configured for {self.learner}")
        return {
            "constants": config["learners"][constants_section(self.learner)],
            "attacks": attacks,
        }

    def modules(self, settings: dict[str, Any]) -> list[str]:
        attacks = f"problems.noise.{self.noise}"
        return [
            plugins.module_name("learners", self.learner),
            plugins.module_name("problems.marginals", self.marginal),
            *(plugins.module_name(attacks, attack["name"]) for attack in settings["attacks"]),
        ]

    def instances(self, config: Mapping[str, Any]) -> dict[str, Any]:
        problem = self.model_dump(include={"marginal", "noise", "d", "epsilon"})
        counts = {"search": config["search_trials"], "fresh": config["trials"]}
        return {"problem": {"root_seed": config["seed"], **problem}, "counts": counts}

    def trial_seconds(self) -> float:
        if constants_section(self.learner) != "abl":
            return 3e-7 * self.d**2 / max(self.epsilon, 0.05) ** 2 + 0.04
        per_round = 0.004 + 3e-6 * self.d**2
        return (log2(1 / self.epsilon) + 4) * per_round * (1 if self.noise == "malicious" else 0.5)

    def learn(self, oracle: Oracle, task: Task, settings: dict[str, Any]) -> Hypothesis:
        module = plugins.load("learners", self.learner)
        found: Hypothesis = module.learn(oracle, task, module.Constants(**settings["constants"]))
        return found

    def score(self, hypothesis: Hypothesis, source: NoisySource) -> Row:
        norm = None if callable(hypothesis) else float(np.linalg.norm(hypothesis))
        return {"error": source.problem.error(hypothesis), "norm": norm}

    def trial(
        self,
        settings: dict[str, Any],
        instance: Instance,
        eta_over_epsilon: float,
        attack: Candidate,
        watcher: type[Informant] = Informant,
    ) -> tuple[Row, list[Row]]:
        """The trial's row, and whatever the watcher recorded of its rounds."""
        eta = eta_over_epsilon * self.epsilon
        source = instance.source(eta, attack.name, attack.parameters)
        observer = watcher(source)
        oracle = Oracle(self.d, observer.draw)
        task = Task(self.epsilon, self.noise, generator(instance.seed, "learner"), observer)
        try:
            hypothesis = self.learn(oracle, task, settings)
            outcome = {"status": "ok", **self.score(hypothesis, source)}
        except RunFailed as failure:
            outcome = {"status": failure.status}
        identity = {
            **self.model_dump(include=set(TrialCell.model_fields)),
            "attack": attack.name,
            "eta": eta,
            "eta_over_epsilon": eta_over_epsilon,
            "trial": instance.trial,
            "seed": instance.seed,
        }
        spent = {"labels": oracle.labels, "draws": oracle.draws}
        work = {"rounds": observer.rounds, "steps": observer.steps}
        row = identity | attack.describe() | outcome | spent | work
        return row, [identity | record for record in observer.records]


def constants_section(learner: str) -> str:
    """Where a learner's constants are configured: ablations share their original's."""
    module: str = plugins.load(plugins.learners()[learner], learner).Constants.__module__
    return module.rpartition(".")[2].replace("_", "-")
