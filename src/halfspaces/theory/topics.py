"""A topic is a module of this package under the name that experiments use: `paper/appendix-e`."""

import importlib
from functools import cache
from pathlib import Path
from typing import TypeVar

Declaration = TypeVar("Declaration")


@cache
def topics() -> list[str]:
    here = Path(__file__).parent
    files = (file.relative_to(here).with_suffix("") for file in here.glob("*/**/[!_]*.py"))
    return sorted(file.as_posix().replace("_", "-") for file in files)


def module_name(topic: str) -> str:
    return f"halfspaces.theory.{topic.replace('/', '.').replace('-', '_')}"


def declared(kind: type[Declaration], topic: str) -> list[Declaration]:
    """The objects of this kind that the topic's module holds, in the order of the file."""
    module = importlib.import_module(module_name(topic))
    return [one for one in vars(module).values() if isinstance(one, kind)]
