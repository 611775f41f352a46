"""A tolerance against one family of attacks, to show which families matter."""

from typing import Any, ClassVar, Self

from pydantic import model_validator

from halfspaces.core import plugins
from halfspaces.core.schema import one_of
from halfspaces.core.tables import Tables
from halfspaces.experiments.kinds import tolerance
from halfspaces.problems.instances import Instance


class Cell(tolerance.Cell):
    writes: ClassVar[tuple[str, ...]] = ("by_attack",)

    family: str | None = None  # the name of an attack; without one, all compete

    @model_validator(mode="after")
    def _is_an_attack(self) -> Self:
        if self.family is not None:
            one_of(self.family, plugins.names(f"problems.noise.{self.noise}"), "attack")
        return self

    @property
    def only(self) -> list[str]:
        return [self.family] if self.family else []

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        return {"by_attack": self.measured(settings, instances, self.only)["tolerance"]}
