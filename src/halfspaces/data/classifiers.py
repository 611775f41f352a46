"""scikit-learn classifiers by import path: the ones that are compared, and the user's own."""

import inspect
import re
import sys
import warnings
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator, Field, JsonValue

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Count, Schema
from halfspaces.core.seeding import digest

# The modules behind our own classifiers, which a recipe loads by name.
ESTIMATORS = [f"halfspaces.estimators.{module}" for module in ("localized", "proper", "improper")]


def read_numbers(value: Any) -> Any:
    """Snakemake reads YAML 1.1, in which 1e-3 is text."""
    if isinstance(value, dict):
        return {key: read_numbers(one) for key, one in value.items()}
    if isinstance(value, list):
        return [read_numbers(one) for one in value]
    scientific = isinstance(value, str) and re.fullmatch(r"[-+]?\d+\.?\d*[eE][-+]?\d+", value)
    return float(value) if scientific else value


class Recipe(Schema):
    path: Annotated[str, Field(alias="class")]
    parameters: Annotated[dict[str, JsonValue], AfterValidator(read_numbers)] = {}  # noqa: RUF012
    samples: Annotated[Count, Field(ge=10, le=10**6)] | None = None  # for its tolerance

    def fitted(self, x: Array, y: Array, seed: int) -> Any:
        return fit(resolve_name(self.path)(**self.parameters), x, y, seed)

    def identity(self) -> str:
        """Changes with the class's source file and its package's version. Checks the recipe."""
        from sklearn.base import BaseEstimator, is_classifier

        try:
            kind = resolve_name(self.path)
        except Exception as error:  # importing runs the user's code
            raise ValueError(f"cannot import {self.path}: {error}") from None
        try:
            made = kind(**self.parameters)
        except Exception as error:
            raise ValueError(f"cannot make {self.path}: {error}") from None
        if not (isinstance(made, BaseEstimator) and is_classifier(made)):
            raise ValueError(f"{self.path} is not a scikit-learn classifier")
        package = sys.modules[kind.__module__.partition(".")[0]]
        source = Path(inspect.getfile(kind)).read_bytes().hex()
        return digest(source, str(getattr(package, "__version__", "")))


def fit(classifier: Any, x: Array, y: Array, seed: int) -> Any:
    """Any random_state that is left open is set from the seed. The labels ±1 go in as 0 and 1,
    the only ones that some libraries take; `signs` turns them back."""
    from sklearn.exceptions import ConvergenceWarning

    unset = (key for key, value in classifier.get_params().items() if value is None)
    classifier.set_params(**{k: seed % 2**32 for k in unset if k.endswith("random_state")})
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        classifier.fit(x, (y > 0).astype(int))
    return classifier


def signs(classifier: Any, x: Array) -> Array:
    predicted: Array = np.asarray(classifier.predict(x), dtype=float).reshape(len(x))
    return 2 * predicted - 1


def recipe(path: str, **parameters: JsonValue) -> Recipe:
    return Recipe.model_validate({"class": path, "parameters": parameters})


OURS = {
    "localized": recipe("halfspaces.LocalizedClassifier"),
    "decision-list": recipe("halfspaces.DecisionListClassifier"),
    "filtertron": recipe("halfspaces.FilterTronClassifier"),
    "perspectron": recipe("halfspaces.PerspectronClassifier"),
    "massart-boost": recipe("halfspaces.MassartBoostClassifier"),
    "sigmoid": recipe("halfspaces.SigmoidSGDClassifier"),
    "tsybakov": recipe("halfspaces.TsybakovClassifier"),
}
BASELINES = {
    "logistic": recipe("sklearn.linear_model.LogisticRegression", max_iter=1_000),
    "linear-svm": recipe("sklearn.svm.LinearSVC"),
    "random-forest": recipe("sklearn.ensemble.RandomForestClassifier"),
}
LINEUP = BASELINES | OURS
