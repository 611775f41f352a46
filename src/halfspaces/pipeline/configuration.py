"""The configuration's schema. config/config.yaml explains each key."""

import json
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from halfspaces.core import plugins
from halfspaces.core.schema import Count, Number, OneOrMore, Schema, Whole, one_of
from halfspaces.data.classifiers import LINEUP, Recipe
from halfspaces.experiments.kinds.comparison import FAMILIES, SHIPPED
from halfspaces.experiments.published.learners import Learner
from halfspaces.experiments.trial import LearnerName, MarginalName, constants_section
from halfspaces.pipeline.reading import blaming, combinations


class Only(Schema):
    """The learners and marginals that an attack is built for."""

    learner: Annotated[list[LearnerName], OneOrMore] | None = None
    marginal: Annotated[list[MarginalName], OneOrMore] | None = None


class Folders(Schema):
    """Where the UCI data sets are."""

    adult: str | None
    spambase: str | None
    banknote: str | None


class Figures(Schema):
    width: Annotated[Number, Field(ge=2.5, le=20)]  # inches
    font_size: Annotated[Number, Field(ge=5, le=24)]
    format: Literal["pdf", "svg", "eps", "png"]


Section = Annotated[dict[str, dict[str, Any] | None], BeforeValidator(lambda given: given or {})]


class Configuration(Schema):
    tier: Literal["smoke", "default", "full"]
    seed: Annotated[Whole, Field(ge=0)]
    trials: Annotated[Count, Field(le=10_000)]
    search_trials: Annotated[Count, Field(le=1_000)]
    sweep_trials: Annotated[Count, Field(le=10_000)]
    synthetic_trials: Annotated[Whole, Field(ge=2, le=1_000)]
    rungs_per_doubling: Annotated[Count, Field(le=32)]
    claims: Annotated[list[str], OneOrMore]
    classifiers: Section
    datasets: Section
    folders: Folders
    figures: Figures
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
        "classifiers": _entries(config, "classifiers", _classifier),
        "datasets": _entries(config, "datasets", _dataset),
    }


def _entries(
    config: dict[str, Any], section: str, checked: Callable[[str, dict[str, Any]], Schema]
) -> dict[str, Any]:
    """Those of a section that the user names. `null` turns one off."""
    entries = {}
    for name, values in sorted(config[section].items()):
        with blaming(f"configuration: {section}.{name}"):
            if not (name.isprintable() and 0 < len(name.strip()) <= 40) or name.lower() == "nan":
                raise ValueError("a name must have 1 to 40 printable characters, and not be NaN")
            if values is not None:
                entries[name] = checked(name, values).model_dump()
    return entries


def _classifier(name: str, values: dict[str, Any]) -> Schema:
    if name in {*plugins.learners(), *LINEUP, *FAMILIES, *get_args(Learner)}:
        raise ValueError("a built-in learner has this name; choose another")
    recipe = Recipe.model_validate(values)
    recipe.identity()
    return recipe


def _dataset(name: str, values: dict[str, Any]) -> Schema:
    from halfspaces.data.comparison import check_classes
    from halfspaces.data.reading import DataFile, read

    if name in SHIPPED:
        raise ValueError("a shipped data set has this name; choose another")
    source = DataFile.model_validate(values)
    with blaming(f"configuration: datasets.{name}: {source.file}"):
        check_classes(read(source))
    return source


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
