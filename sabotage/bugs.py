"""The bugs of bugs.yaml, and how one is planted."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from halfspaces.core.schema import OneOrMore, Schema
from halfspaces.pipeline.reading import read_yaml

ROOT = Path(__file__).parents[1]
MUST_CHANGE_A_VERDICT = ("scoring", "noise", "solvers")

# For each claim, the checks that are judged. "id/repaired" names a repaired reading.
Claims = dict[str, Annotated[list[str], OneOrMore]]


class Bug(Schema):
    area: Literal["scoring", "noise", "solvers", "learners", "quantities"]
    what: str
    file: str  # under src/halfspaces
    old: str
    new: str
    claims: Claims
    tests: Annotated[
        list[str], OneOrMore, Field(min_length=1)
    ]  # under tests/, as pytest names them

    def planted(self, project: Path) -> str:
        """The text of its file in that project, with the bug in it."""
        source = self.path(project).read_text(encoding="utf-8")
        if (count := source.count(self.old)) != 1:
            raise ValueError(f"{self.file} must hold {self.old!r} once, and holds it {count} times")
        return source.replace(self.old, self.new)

    def path(self, project: Path) -> Path:
        return project / "src/halfspaces" / self.file


def every() -> dict[str, Bug]:
    entries = read_yaml(ROOT / "sabotage/bugs.yaml")
    return {name: Bug.model_validate(entry) for name, entry in entries.items()}
