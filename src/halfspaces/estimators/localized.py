"""The paper's learner, on labelled rows or on a pool whose labels must be asked for."""

from collections.abc import Callable
from numbers import Integral
from typing import Any, Self

import numpy as np
from sklearn.utils import check_scalar
from sklearn.utils.validation import check_array, validate_data

from halfspaces.core.geometry import Array, Integers
from halfspaces.estimators.base import FORMAT, HalfspaceClassifier, two_classes
from halfspaces.estimators.coordinates import shortened
from halfspaces.learners.localization import _abl_on_data


class LocalizedClassifier(HalfspaceClassifier):
    """Localized hinge minimization with soft outlier removal.

    It is made for a few percent of adversarial labels or points, and needs no bound on them.

    Parameters
    ----------
    fit_intercept : bool, default True
        Whether the boundary may miss the origin.
    random_state : int, RandomState or None, default None
        Seeds the learner's random choices.

    Attributes
    ----------
    coef_ : array of shape (1, n_features)
        The weights, in the caller's coordinates.
    intercept_ : array of shape (1,)
        The constant term.
    classes_ : array of shape (2,)
        The two labels.
    n_features_in_ : int
        The number of columns.
    queried_ : array of int
        After `fit_active`, the rows whose labels were asked for, in order.

    References
    ----------
    Awasthi, Balcan and Long, The Power of Localization for Efficiently Learning Linear Separators
    with Noise (2014), Figure 1.

    Examples
    --------
    >>> import numpy as np
    >>> from halfspaces import LocalizedClassifier
    >>> X = np.random.default_rng(0).standard_normal((2000, 3))
    >>> y = X[:, 0] > 0
    >>> LocalizedClassifier(random_state=0).fit(X, y).score(X, y) > 0.9
    True
    """

    def __init__(self, *, fit_intercept: bool = True, random_state: Any = None) -> None:
        self.fit_intercept = fit_intercept
        self.random_state = random_state

    def fit_active(self, X: Any, label: Callable[[Integers], Any], budget: int) -> Self:
        """Learn from the unlabelled rows X, asking for at most `budget` labels.

        `label` is given the positions of some rows, and returns their labels. No row is asked
        about twice, and `queried_` lists those that were, in order.
        """
        X = validate_data(self, X, **FORMAT)
        check_scalar(budget, "budget", Integral, min_val=2)
        coordinates, rng = self._prepare(X)
        z, teacher = shortened(coordinates(X)), _Teacher(label)
        budget, y = min(budget, len(z)), np.zeros(len(z))

        # The first direction comes from random rows; more are taken until both classes show.
        batch = max(2, budget // (2 * _abl_on_data.planned_rounds(len(z), z.shape[1], budget)))
        order = rng.permutation(len(z))[:budget]
        while len(set(teacher.answers)) < 2 and len(teacher.rows) < budget:
            teacher.ask(order[len(teacher.rows) :][:batch])
        y[teacher.rows] = teacher.signs()

        def ask(rows: Integers) -> Array:
            teacher.ask(rows)
            return teacher.signs()[-len(rows) :]

        self._keep(_abl_on_data.learn(z, y, rng, ask, budget - len(teacher.rows)), coordinates)
        self.classes_, self.queried_ = two_classes(teacher.labels()), np.array(teacher.rows)
        return self

    def _learn(self, z: Array, y: Array, rng: np.random.Generator) -> Array:
        return _abl_on_data.learn(shortened(z), y, rng, ask=None, budget=0)


class _Teacher:
    """The caller's labelling function, with all that it has said."""

    def __init__(self, label: Callable[[Integers], Any]) -> None:
        self.label = label
        self.rows: list[int] = []
        self.answers: list[Any] = []

    def ask(self, rows: Integers) -> None:
        given = np.asarray(self.label(rows.copy()))
        if given.shape != rows.shape:
            raise ValueError(
                f"`label` was given {len(rows)} rows and returned shape {given.shape}."
            )
        self.answers += check_array(given, ensure_2d=False, dtype=None, input_name="y").tolist()
        self.rows += rows.tolist()

    def labels(self) -> Any:
        return np.array(self.answers)

    def signs(self) -> Array:
        return np.where(self.labels() == two_classes(self.labels())[1], 1.0, -1.0)
