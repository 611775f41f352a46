"""The quantities that one module of halfspaces.theory declares."""

from collections.abc import Mapping
from typing import Any

from pydantic import field_validator

from halfspaces.core.schema import listed
from halfspaces.core.seeding import generator
from halfspaces.core.tables import Tables
from halfspaces.experiments.cell import BaseCell
from halfspaces.problems.instances import Instance
from halfspaces.theory.quantity import Quantity
from halfspaces.theory.topics import declared, module_name, topic_with

# Names by subject that experiments may also use, each with the topics that hold its quantities.
SUBJECTS = {
    "sphere": ["paper/appendix-c1", "paper/appendix-c2", "paper/appendix-c3", "paper/appendix-f"],
    "admissibility": ["paper/section-4", "paper/appendix-d", "paper/appendix-f"],
    "log-concave": ["paper/appendix-f"],
    "proof-steps": [
        "paper/section-1",
        *(f"paper/appendix-{part}" for part in ("c1", "c3", "d", "e", "f")),
    ],
    "concentration": ["paper/appendix-c2", "paper/appendix-d", "paper/appendix-h"],
    "separation": ["paper/appendix-c2"],
    "certified": ["paper/certified"],
    **{
        name: [f"slides/{name}"]
        for name in (
            *("certificates", "hidden-parities", "landscape", "large-margin"),
            *("noise-models", "pictures", "stopping-rule", "well-behaved"),
        )
    },
}


class Cell(BaseCell):
    writes = ("quantities",)

    topic: str

    @classmethod
    def resolved(cls, axes: dict[str, Any]) -> dict[str, Any]:
        if "topic" not in axes:
            return axes
        names = listed(axes["topic"])
        return axes | {"topic": [one for name in names for one in SUBJECTS.get(str(name), [name])]}

    @field_validator("topic", mode="before")
    @classmethod
    def _declares_quantities(cls, topic: object) -> str:
        return topic_with(Quantity, topic)

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        return {"seed": config["seed"]}

    def modules(self, settings: dict[str, Any]) -> list[str]:
        return [module_name(self.topic)]

    def coordinates(self) -> dict[str, Any]:
        return {"quantity": [one.name for one in declared(Quantity, self.topic)]}

    def seconds(self, settings: dict[str, Any]) -> float:
        return 5

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        return {
            "quantities": [
                row
                for one in declared(Quantity, self.topic)
                for row in one.table_rows(generator(settings["seed"], one.name))
            ]
        }
