"""The tolerance of a user's classifier, on the sample and under the attacks of one-shot hinge."""

from collections.abc import Mapping
from typing import Any

from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import one_of
from halfspaces.data.classifiers import Recipe, signs
from halfspaces.experiments.kinds import tolerance
from halfspaces.learners._one_shot import OneShot


class Cell(tolerance.Cell):
    learner: str  # a name under `classifiers`

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        own = config["classifiers"][one_of(self.learner, config["classifiers"], "classifier")]
        settings, recipe = self._hinge().settings(config), Recipe.model_validate(own)
        usual = OneShot(m=settings.pop("constants")["m"]).size(self.d, self.epsilon)
        return settings | {
            "classifier": own,
            "source": recipe.identity(),
            "m": recipe.samples or usual,
        }

    def modules(self, settings: dict[str, Any]) -> list[str]:
        ours = str(settings["classifier"]["class"]).startswith("halfspaces")
        faces = [f"halfspaces.estimators.{face}" for face in ("localized", "proper", "improper")]
        problem = [m for m in self._hinge().modules(settings) if ".learners." not in m]
        return problem + faces * ours

    def trial_seconds(self) -> float:
        return 0.2

    def learn(self, oracle: Oracle, task: Task, settings: dict[str, Any]) -> Hypothesis:
        recipe, seed = Recipe.model_validate(settings["classifier"]), task.rng.integers(2**32)
        classifier = recipe.fitted(*oracle.labelled(settings["m"]), int(seed))
        return lambda x: signs(classifier, x)

    def _hinge(self) -> tolerance.Cell:
        return tolerance.Cell.model_validate(self.model_dump() | {"learner": "hinge"})
