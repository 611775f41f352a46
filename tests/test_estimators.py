import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.datasets import make_blobs
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import halfspaces
from halfspaces import LocalizedClassifier

NAMES = [name for name in halfspaces.__all__ if name.endswith("Classifier")]


@pytest.fixture(params=NAMES)
def classifier(request):
    return getattr(halfspaces, request.param)(random_state=0)


def separable(n=1_500, d=5, seed=0):
    x = np.random.default_rng(seed).standard_normal((n, d))
    return x, np.where(x[:, 0] + x[:, 1] > 0.5, 1, 0)


def test_passes_every_check_of_scikit_learn(classifier):
    results = check_estimator(classifier, on_skip=None)
    unpassed = {one["check_name"] for one in results if one["status"] != "passed"}
    assert unpassed <= {"check_array_api_input"}  # which scikit-learn skips without SCIPY_ARRAY_API


AWKWARD = {
    "unscaled": lambda x: x * [1e-6, 1e6, 1, 1e3, 1e-3],
    "off-centre": lambda x: x + 1e5,
    "collinear": lambda x: np.column_stack([x, x[:, 0], x[:, 1] - 2 * x[:, 2]]),
    "constant": lambda x: np.column_stack([x, np.full(len(x), 0.1), np.zeros(len(x))]),
    "sparse": sparse.csr_matrix,
    "frame": lambda x: pd.DataFrame(x, columns=list("abcde")),
}


@pytest.mark.parametrize("change", AWKWARD.values(), ids=AWKWARD)
def test_learns_from_awkward_columns(classifier, change):
    (x, y), (held, truth) = separable(), separable(seed=1)
    assert classifier.fit(change(x), y).score(change(held), truth) > 0.9


def test_learns_from_more_columns_than_rows(classifier):
    x, y = make_blobs(160, 300, centers=2, cluster_std=8, random_state=0)
    assert classifier.fit(x[:60], y[:60]).score(x[60:], y[60:]) > 0.85


@pytest.mark.parametrize("labels", [("no", "yes"), (False, True), (-3, 7), (0.5, 1.5)])
def test_any_two_labels_give_the_same_classifier(classifier, labels):
    x, y = separable(200)
    plain = classifier.fit(x, y).predict(x)
    named = classifier.fit(x, np.array(labels)[y]).predict(x)
    assert (named == np.array(labels)[plain]).all()


def test_bad_data_gets_a_clear_error(classifier):
    x, y = separable(30)
    with pytest.raises(ValueError, match="NaN"):
        classifier.fit(np.where(x > 1, np.nan, x), y)
    with pytest.raises(ValueError, match="one class"):
        classifier.fit(x, 0 * y)
    with pytest.raises(ValueError, match="3 classes"):
        classifier.fit(x, np.arange(30) % 3)


def test_works_in_pipelines_searches_and_pickles(classifier):
    x, y = make_blobs(240, centers=[[0, 8], [8, -4], [-8, -4]], random_state=0)
    pipeline = make_pipeline(StandardScaler(), OneVsRestClassifier(classifier))
    search = GridSearchCV(pipeline, {"standardscaler__with_std": [True, False]}, cv=2).fit(x, y)
    assert search.best_score_ > 0.9
    assert (pickle.loads(pickle.dumps(search)).predict(x) == search.predict(x)).all()


def test_coefficients_are_in_the_callers_coordinates():
    x, y = separable(20_000)
    fitted = LocalizedClassifier(random_state=0).fit(x * [10, 1, 1, 1, 1] + [0, 3, 0, 0, 0], y)
    found = np.append(fitted.coef_[0], fitted.intercept_) / fitted.coef_[0, 1]
    assert found == pytest.approx([0.1, 1, 0, 0, 0, -3.5], abs=0.02)
    assert LocalizedClassifier(fit_intercept=False).fit(x, y).intercept_ == 0


def test_resists_the_poison_that_turns_logistic_regression(rng):
    x = rng.standard_normal((20_000, 10))
    y = np.sign(x[:, 0])
    x[:400, :2], y[:400] = [-3, 10], 1

    def error(learner):
        w = learner(fit_intercept=False, random_state=0).fit(x, y).coef_[0]
        return np.arccos(w[0] / np.linalg.norm(w)) / np.pi

    assert error(LocalizedClassifier) < 0.01 < 0.05 < error(LogisticRegression)


@pytest.mark.parametrize("budget", [12, 57, 400, 10**6])
def test_active_learning_keeps_to_its_budget_and_never_asks_twice(budget):
    (x, y), asked = separable(3_000), []

    def label(rows):
        asked.extend(rows)
        return np.array(["no", "yes"])[y[rows]]

    fitted = LocalizedClassifier(random_state=0).fit_active(x, label, budget)
    assert len(set(asked)) == len(asked) <= budget
    assert fitted.queried_.tolist() == asked
    assert fitted.classes_.tolist() == ["no", "yes"]


def test_active_learning_beats_as_many_random_labels():
    (x, y), (held, truth) = separable(50_000), separable(50_000, seed=1)
    active = LocalizedClassifier(random_state=0).fit_active(x, lambda rows: y[rows], 300)
    passive = LogisticRegression(C=1e4).fit(x[:300], y[:300])
    assert 1 - active.score(held, truth) < (1 - passive.score(held, truth)) / 3


def test_active_learning_says_when_it_met_one_class():
    with pytest.raises(ValueError, match="one class"):
        LocalizedClassifier().fit_active(separable()[0], np.zeros_like, 20)
