"""One module of experiments.quantities."""

from collections.abc import Mapping
from typing import Annotated, Any

from halfspaces.core import plugins
from halfspaces.core.seeding import generator
from halfspaces.experiments.cell import BaseCell, Tables
from halfspaces.problems.instances import Instance

PACKAGE = "experiments.quantities"


class Cell(BaseCell):
    writes = ("quantities",)

    topic: Annotated[str, plugins.named(PACKAGE, "topic")]

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        return {"seed": config["seed"]}

    def modules(self, settings: dict[str, Any]) -> list[str]:
        return [plugins.module_name(PACKAGE, self.topic)]

    def coordinates(self) -> dict[str, Any]:
        return {"quantity": list(plugins.load(PACKAGE, self.topic).QUANTITIES)}

    def seconds(self, settings: dict[str, Any]) -> float:
        return 5

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        return {
            "quantities": [
                {"quantity": name, "method": "exact"} | row
                for name, compute in plugins.load(PACKAGE, self.topic).QUANTITIES.items()
                for row in compute(generator(settings["seed"], name))
            ]
        }
