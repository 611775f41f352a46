"""The configuration's schema. config/config.yaml explains each key."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from halfspaces.core import plugins
from halfspaces.core.schema import Count, OneOrMore, Schema, Whole, one_of
from halfspaces.experiments.trial import LearnerName, MarginalName, constants_section
from halfspaces.pipeline.reading import blaming, combinations


class Only(Schema):
    """The learners and marginals that an attack is built for."""

    learner: Annotated[list[LearnerName], OneOrMore] | None = None
    marginal: Annotated[list[MarginalName], OneOrMore] | None = None


class Configuration(Schema):
    tier: Literal["smoke", "default", "full"]
    seed: Annotated[Whole, Field(ge=0)]
    trials: Annotated[Count, Field(le=10_000)]
    search_trials: Annotated[Count, Field(le=1_000)]
    sweep_trials: Annotated[Count, Field(le=10_000)]
    rungs_per_doubling: Annotated[Count, Field(le=32)]
    claims: Annotated[list[str], OneOrMore]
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
    packages = plugins.learners()
    with blaming("configuration: learners"):
        one_of(name, set(map(constants_section, packages)) & set(packages), "learner")
    with blaming(f"configuration: learners.{name}"):
        constants: Schema = plugins.load(packages[name], name).Constants.model_validate(values)
    return constants.model_dump()


def _attacks(noise: str, grids: dict[str, dict[str, Any] | None]) -> list[dict[str, Any]]:
    with blaming("configuration: attacks"):
        package = f"problems.noise.{one_of(noise, plugins.names('problems.noise'), 'noise model')}"
    found = {}
    for name, grid in grids.items():
        with blaming(f"configuration: attacks.{noise}"):
            one_of(name, plugins.names(package), "attack")
        if grid is None:
            continue
        with blaming(f"configuration: attacks.{noise}.{name}.only"):
            only = Only.model_validate(grid.get("only") or {}).model_dump(exclude_none=True)
        with blaming(f"configuration: attacks.{noise}.{name}"):
            for values in combinations({key: grid[key] for key in grid if key != "only"}):
                parameters = plugins.load(package, name).Attack.model_validate(values).model_dump()
                attack = {"name": name, "parameters": parameters, "only": only}
                found[json.dumps([name, parameters], sort_keys=True)] = attack
    return [found[key] for key in sorted(found)]
