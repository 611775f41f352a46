"""The tolerance of a user's classifier, on the sample and under the attacks of one-shot hinge."""

from collections.abc import Mapping
from typing import Any

from halfspaces.core.schema import one_of
from halfspaces.data.classifiers import ESTIMATORS, Recipe
from halfspaces.experiments.kinds import tolerance
from halfspaces.trials import entrants


class Cell(tolerance.Cell):
    learner: str  # a name under `classifiers`
    sharp: bool = True

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        own = config["classifiers"][one_of(self.learner, config["classifiers"], "classifier")]
        hinge = tolerance.Cell.model_validate(self.model_dump() | {"learner": "hinge"})
        settings, recipe = hinge.settings(config), Recipe.model_validate(own)
        usual = entrants.one_shot_sample(settings.pop("constants"), self.d, self.epsilon)
        return settings | {
            "classifier": own,
            "source": recipe.identity(),
            "search_runs": config["search_runs"],
            "m": recipe.samples or usual,
        }

    def modules(self, settings: dict[str, Any]) -> list[str]:
        ours = str(settings["classifier"]["class"]).startswith("halfspaces")
        return [*super().modules(settings), *(ESTIMATORS if ours else [])]

    def trial_seconds(self) -> float:
        return 0.2

    def entrant(self, settings: dict[str, Any]) -> entrants.Entrant:
        recipe = Recipe.model_validate(settings["classifier"])
        return entrants.classifier(self.learner, recipe.fitted, settings["m"])
