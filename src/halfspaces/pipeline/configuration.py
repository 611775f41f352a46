"""The configuration's schema. config/config.yaml explains each key."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from halfspaces.core import plugins
from halfspaces.core.schema import Count, OneOrMore, Schema, Whole, one_of
from halfspaces.experiments.trial import constants_section
from halfspaces.pipeline.reading import blaming, combinations


class Configuration(Schema):
    tier: Literal["smoke", "default", "full"]
    seed: Annotated[Whole, Field(ge=0)]
    trials: Annotated[Count, Field(le=10_000)]
    search_trials: Annotated[Count, Field(le=1_000)]
    rungs_per_doubling: Annotated[Count, Field(le=32)]
    grids: dict[str, Annotated[list[Any], OneOrMore]]
    learners: dict[str, dict[str, Any]]
    attacks: dict[str, dict[str, dict[str, Any] | None]]


def validated(given: Mapping[str, Any]) -> dict[str, Any]:
    """The configuration in one canonical form, with each attack's grid spelt out."""
    with blaming("configuration"):
        config = Configuration.model_validate(dict(given)).model_dump()
    return config | {
        "learners": {name: _constants(name, values) for name, values in config["learners"].items()},
        "attacks": {noise: _attacks(noise, grids) for noise, grids in config["attacks"].items()},
    }


def _constants(name: str, values: dict[str, Any]) -> dict[str, Any]:
    with blaming("configuration: learners"):
        one_of(
            name, {constants_section(learner) for learner in plugins.names("learners")}, "learner"
        )
    with blaming(f"configuration: learners.{name}"):
        constants: Schema = plugins.load("learners", name).Constants.model_validate(values)
    return constants.model_dump()


def _attacks(noise: str, grids: dict[str, dict[str, Any] | None]) -> list[dict[str, Any]]:
    with blaming("configuration: attacks"):
        package = f"problems.noise.{one_of(noise, plugins.names('problems.noise'), 'noise model')}"
    found = {}
    for name, grid in grids.items():
        with blaming(f"configuration: attacks.{noise}"):
            one_of(name, plugins.names(package), "attack")
        with blaming(f"configuration: attacks.{noise}.{name}"):
            for values in combinations(grid) if grid is not None else ():
                parameters = plugins.load(package, name).Attack.model_validate(values).model_dump()
                attack = {"name": name, "parameters": parameters}
                found[json.dumps(attack, sort_keys=True)] = attack
    with blaming(f"configuration: attacks.{noise}"):
        if not found:
            raise ValueError("at least one attack must be left on")
    return [found[key] for key in sorted(found)]
