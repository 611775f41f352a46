"""One file an algorithm, in a folder for its family. Each file declares its `LEARNER`."""

import importlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from halfspaces.core.colours import GREY
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Schema, one_of

Learn = Callable[[Oracle, Task, Any], Hypothesis]  # the last argument is the learner's constants


@dataclass(frozen=True)
class Learner:
    name: str  # in tables, experiments and claims
    label: str  # in the report
    learn: Learn
    section: str | None = None  # the key of its constants, under `learners` in the configuration
    constants: type[Schema] = Schema
    colour: str = GREY
    marker: str = "X"
    needs_margin: bool = False
    # Its last rounds, from a given start. The attack search uses them to save time; no result does.
    endgame: Callable[[Oracle, Task, Any, Array], Hypothesis] | None = None

    def variant(
        self, name: str, label: str, learn: Learn, colour: str = GREY, marker: str = "X"
    ) -> "Learner":
        """An ablation or another form of this learner, which shares its constants."""
        return Learner(
            name, label, learn, self.section, self.constants, colour, marker, self.needs_margin
        )

    @property
    def module(self) -> str:
        return self.learn.__module__


@cache
def every() -> dict[str, Learner]:
    return {learner.name: learner for learner in _declared(_files())}


@cache
def find(name: str) -> Learner:
    """A file of the same name is tried first, so that a job need not import every learner."""
    likely = [file for file in _files() if file.stem.replace("_", "-") == name]
    found = (learner for learner in _declared(likely) if learner.name == name)
    return next(found, None) or every()[one_of(name, every(), "learner")]


def _files() -> list[Path]:
    return sorted(Path(__file__).parent.glob("*/[!_]*.py"))


def _declared(files: list[Path]) -> Iterator[Learner]:
    for file in files:
        module = importlib.import_module(f"{__name__}.{file.parent.name}.{file.stem}")
        if hasattr(module, "LEARNER"):
            yield module.LEARNER
