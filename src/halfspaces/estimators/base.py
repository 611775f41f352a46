"""What the classifiers share: two labels, validated input, and the caller's coordinates."""

from abc import abstractmethod
from numbers import Real
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_random_state, check_scalar
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Hypothesis
from halfspaces.estimators.coordinates import Coordinates

FORMAT = {"accept_sparse": "csr", "dtype": np.float64}
# A parameter may be at its lower end, and must be under its upper one.
RANGES = {"eta": (0, 0.5), "epsilon": (1e-4, 0.5)}


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    random_state: Any

    @abstractmethod
    def _learn(self, z: Array, y: Array, rng: np.random.Generator) -> Hypothesis:
        """From rows in the learner's coordinates, and labels ±1."""

    def fit(self, X: Any, y: Any) -> Self:
        """Learn from rows X and their labels y, of which there must be exactly two kinds."""
        X, y = validate_data(self, X, y, **FORMAT)
        self.classes_ = two_classes(y)
        coordinates, rng = self._prepare(X)
        signs = np.where(y == self.classes_[1], 1.0, -1.0)
        self._keep(self._learn(coordinates(X), signs, rng), coordinates)
        return self

    def predict(self, X: Any) -> Any:
        """One of `classes_` for each row."""
        scores = self.decision_function(X)
        return self.classes_[(scores > 0).astype(int)]

    @abstractmethod
    def _keep(self, hypothesis: Any, coordinates: Coordinates) -> None: ...

    @abstractmethod
    def decision_function(self, X: Any) -> Array: ...

    def _prepare(self, X: Any) -> tuple[Coordinates, np.random.Generator]:
        parameters = self.get_params()
        for name in parameters.keys() & RANGES.keys():
            low, high = RANGES[name]
            check_scalar(
                parameters[name], name, Real, min_val=low, max_val=high, include_boundaries="left"
            )
            if np.isnan(parameters[name]):
                raise ValueError(f"{name} is NaN, and must be between {low} and {high}.")
        intercept = parameters.get("fit_intercept", True)
        check_scalar(intercept, "fit_intercept", (bool, np.bool_))
        rng = np.random.default_rng(check_random_state(self.random_state).randint(2**31))
        return Coordinates.of(X, intercept, rng), rng

    def _checked(self, X: Any) -> Any:
        check_is_fitted(self)
        return validate_data(self, X, reset=False, **FORMAT)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        tags.input_tags.sparse = True
        return tags


class HalfspaceClassifier(Classifier):
    def decision_function(self, X: Any) -> Array:
        """`X @ coef_[0] + intercept_[0]`, which is positive for `classes_[1]`."""
        return np.asarray(self._checked(X) @ self.coef_[0] + self.intercept_[0])

    def _keep(self, hypothesis: Array, coordinates: Coordinates) -> None:
        self.coef_ = (coordinates.A @ hypothesis)[None]
        self.intercept_ = np.array([0.0 - coordinates.shift @ hypothesis])


def two_classes(y: Any) -> Any:
    """Any two values are two labels, even if they are not whole numbers."""
    try:
        classes = np.unique(y)
    except TypeError:
        raise ValueError("The labels mix kinds of value, or some are missing.") from None
    if len(classes) > 2:
        check_classification_targets(y)
        raise ValueError(
            f"Only binary classification is supported, and y has {len(classes)} classes. "
            "Wrap the classifier in sklearn.multiclass.OneVsRestClassifier."
        )
    if len(classes) < 2:
        raise ValueError(f"Two classes are needed, and y has one class: {classes.tolist()[0]!r}.")
    return classes
