"""Learners, marginals, noise models and attacks are modules, found by their file names."""

import importlib
import pkgutil
from types import ModuleType

from pydantic import BeforeValidator

from halfspaces.core.schema import one_of


def names(package: str) -> list[str]:
    """The public modules of a subpackage, with hyphens for underscores."""
    path = importlib.import_module(f"halfspaces.{package}").__path__
    found = (module.name for module in pkgutil.iter_modules(path))
    return sorted(name.replace("_", "-") for name in found if not name.startswith("_"))


def module_name(package: str, name: str) -> str:
    return f"halfspaces.{package}.{name.replace('-', '_')}"


def load(package: str, name: str) -> ModuleType:
    return importlib.import_module(module_name(package, name))


def named(package: str, what: str) -> BeforeValidator:
    """For a schema's field that must hold the name of one of the package's modules."""
    return BeforeValidator(lambda name: one_of(name, names(package), what))
