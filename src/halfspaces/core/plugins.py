"""Marginals, noise models and attacks are modules, found by their file names."""

import importlib
import pkgutil
from functools import cache
from types import ModuleType

from pydantic import BeforeValidator

from halfspaces.core.schema import one_of


@cache
def names(package: str) -> list[str]:
    """A package's public modules, or else its packages, with hyphens for underscores."""
    path = importlib.import_module(f"halfspaces.{package}").__path__
    public = [found for found in pkgutil.iter_modules(path) if not found.name.startswith("_")]
    modules = [found for found in public if not found.ispkg]
    return sorted(found.name.replace("_", "-") for found in modules or public)


def module_name(package: str, name: str) -> str:
    return f"halfspaces.{package}.{name.replace('-', '_')}"


def load(package: str, name: str) -> ModuleType:
    return importlib.import_module(module_name(package, name))


def named(package: str, what: str) -> BeforeValidator:
    """For a schema's field that must hold the name of one of the package's modules."""
    return BeforeValidator(lambda name: one_of(name, names(package), what))
