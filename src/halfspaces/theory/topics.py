"""A topic is a module of this package under the name that experiments use: `paper/appendix-e`."""

import importlib
from functools import cache
from pathlib import Path
from typing import TypeVar

from halfspaces.core.schema import one_of
from halfspaces.theory.proof import Proof
from halfspaces.theory.quantity import Quantity

Declaration = TypeVar("Declaration", Quantity, Proof)


@cache
def topics() -> list[str]:
    here = Path(__file__).parent
    files = (file.relative_to(here).with_suffix("") for file in here.glob("*/**/[!_]*.py"))
    return sorted(file.as_posix().replace("_", "-") for file in files)


def module_name(topic: str) -> str:
    return f"halfspaces.theory.{topic.replace('/', '.').replace('-', '_')}"


def declared(kind: type[Declaration], topic: str) -> list[Declaration]:
    """The quantities or proofs that the topic's module declares, in the order of the file."""
    module = importlib.import_module(module_name(topic))
    found = (one for one in vars(module).values() if isinstance(one, kind))
    return [one for one in found if one.compute.__module__ == module.__name__]


def topic_with(kind: type[Declaration], name: object) -> str:
    """`name`, or an error that lists the topics which declare something of this kind."""
    if isinstance(name, str) and name in topics() and declared(kind, name):
        return name
    return one_of(name, (topic for topic in topics() if declared(kind, topic)), "topic")
