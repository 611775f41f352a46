"""A cell: one point of an experiment's grid, and the work of one job."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from halfspaces.core.schema import Schema
from halfspaces.core.tables import Tables
from halfspaces.problems.instances import Instance


class BaseCell(Schema):
    """Its fields are the keys of an experiment in workflow/experiments."""

    writes: ClassVar[tuple[str, ...]]
    # A list in an experiment makes a job for each value, except in these fields: one job runs
    # through all their values.
    whole: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def resolved(cls, axes: dict[str, Any]) -> dict[str, Any]:
        """An experiment's axes, with any name that stands for several values written out."""
        return axes

    @abstractmethod
    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables: ...

    @abstractmethod
    def seconds(self, settings: dict[str, Any]) -> float:
        """A rough cost on one core, for scheduling and for the estimate at a run's start."""

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        """The part of the configuration that can change the result."""
        return {}

    def modules(self, settings: dict[str, Any]) -> list[str]:
        """The modules that it loads by name; those it imports are found without help."""
        return []

    def instances(self, config: Mapping[str, Any]) -> dict[str, Any] | None:
        """What the generate stage should write for it, if anything."""
        return None

    def coordinates(self) -> dict[str, Any]:
        """The value, or values, that its rows have: how claims find the cells they need."""
        return self.model_dump()
