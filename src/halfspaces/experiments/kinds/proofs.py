"""The proofs and witnesses that one module of halfspaces.theory declares."""

from collections.abc import Mapping
from typing import Any

from pydantic import field_validator

from halfspaces.core.tables import Tables
from halfspaces.experiments.cell import BaseCell
from halfspaces.problems.instances import Instance
from halfspaces.theory.proof import Proof
from halfspaces.theory.topics import declared, module_name, topic_with


class Cell(BaseCell):
    writes = ("proofs",)

    topic: str

    @field_validator("topic", mode="before")
    @classmethod
    def _declares_proofs(cls, topic: object) -> str:
        return topic_with(Proof, topic)

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        return {"seed": config["seed"]}  # for the numerical tests of the trusted steps

    def modules(self, settings: dict[str, Any]) -> list[str]:
        return [module_name(self.topic)]

    def coordinates(self) -> dict[str, Any]:
        return {"proof": [one.name for one in declared(Proof, self.topic)]}

    def seconds(self, settings: dict[str, Any]) -> float:
        return 2

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        proofs = declared(Proof, self.topic)
        return {"proofs": [row for one in proofs for row in one.table_rows(settings["seed"])]}
