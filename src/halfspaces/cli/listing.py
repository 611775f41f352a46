"""`halfspaces list`: the names that trials, experiments and claims may use."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module

from halfspaces import learners, theory
from halfspaces.core import plugins, tables

Lines = Iterator[tuple[str, str]]  # a name, and what it is


def listing(what: str | None) -> None:
    for title in [what] if what else SECTIONS:
        lines = list(SECTIONS[title]())
        width = max(len(name) for name, _ in lines)
        print(title.capitalize())
        print(*(f"  {name:{width}}  {about}" for name, about in lines), sep="\n", end="\n\n")


def _learners() -> Lines:
    return ((name, _summary(learner.module)) for name, learner in learners.every().items())


def _attacks() -> Lines:
    for noise in plugins.names("problems.noise"):
        for name, about in _modules(f"problems.noise.{noise}"):
            yield f"{name} ({noise})", about


def _marginals() -> Lines:
    yield from _modules("problems.marginals")
    yield from _modules("problems.finite")


def _quantities() -> Lines:
    return ((one.name, f"{one.location}. {one.summary}") for one in theory.quantities())


def _modules(package: str) -> Lines:
    return ((name, _summary(plugins.module_name(package, name))) for name in plugins.names(package))


def _summary(module: str) -> str:
    """The first sentence of its docstring."""
    return re.split(r"(?<=\S\.) (?=[A-Z])", " ".join(str(import_module(module).__doc__).split()))[0]


SECTIONS: dict[str, Callable[[], Lines]] = {
    "learners": _learners,
    "attacks": _attacks,
    "marginals": _marginals,
    "tables": lambda: iter(tables.ABOUT.items()),
    "quantities": _quantities,
}
