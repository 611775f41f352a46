"""The workflow's files as packaged, and the default of every configuration key."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from halfspaces.pipeline.reading import blaming, read_yaml
from halfspaces.trials.pool import Entry

_PACKAGE = Path(__file__).parents[1]
# Inside a wheel, or else the checkout that is installed.
PROJECT = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parents[1]
POOL = Path("workflow/pool.yaml")


@cache
def packaged() -> Mapping[str, Any]:
    defaults: dict[str, Any] = read_yaml(PROJECT / "config/config.yaml")
    return defaults


def read_pool() -> list[dict[str, Any]]:
    """The project's pool of attacks, or else the packaged one."""
    file = POOL if POOL.exists() else PROJECT / POOL
    entries = read_yaml(file) or []
    with blaming(file):
        return [entry.model_dump() for entry in TypeAdapter(list[Entry]).validate_python(entries)]


def with_defaults(given: Mapping[str, Any]) -> dict[str, Any]:
    """A configuration that was written for an earlier release lacks the keys added since."""
    config = overlaid(packaged(), given)
    if isinstance(attacks := given.get("attacks"), Mapping):
        for noise, grids in attacks.items():  # an attack's entry is whole, with or without `only`
            if isinstance(grids, Mapping):
                config["attacks"][noise] = {**config["attacks"][noise], **grids}
    return config


def overlaid(defaults: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """Key by key, at any depth. A list is replaced whole."""
    merged = {**defaults, **given}
    for key in defaults.keys() & given.keys():
        if isinstance(defaults[key], Mapping) and isinstance(given[key], Mapping):
            merged[key] = overlaid(defaults[key], given[key])
    return merged
