"""The workflow's files as packaged, and the default of every configuration key."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from halfspaces.pipeline.reading import read_yaml

_PACKAGE = Path(__file__).parents[1]
# Inside a wheel, or else the checkout that is installed.
PROJECT = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parents[1]


@cache
def packaged() -> Mapping[str, Any]:
    defaults: dict[str, Any] = read_yaml(PROJECT / "config/config.yaml")
    return defaults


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
