import numpy as np
import pytest
from helpers import run_cell
from sklearn.ensemble import RandomForestClassifier

from halfspaces.experiments.kinds import synthetic
from halfspaces.replications.learners import worst_slab


@pytest.mark.parametrize(("epsilon", "fewest"), [(0.05, 1), (0.2, 2), (0.55, 5)])
def test_the_worst_slab_is_that_of_a_plain_search(rng, epsilon, fewest):
    margins, losses = rng.standard_normal((2, 6, 57))
    for found, m, loss in zip(worst_slab(margins, losses, epsilon), margins, losses, strict=True):
        slabs = [np.argsort(abs(m))[: t * 57 // 10] for t in range(fewest, 10)]
        assert set(np.flatnonzero(found)) == set(max(slabs, key=lambda rows: loss[rows].mean()))


def test_massart_noise_flips_only_well_inside_one_class(rng):
    x, y = synthetic.Cell(learner="logistic", noise="massart").sample(0.45, rng)
    flipped, inside = y != np.sign(x[:, 1]), x[:, 1] > 0.3
    assert not flipped[~inside].any()
    assert flipped[inside].mean() == pytest.approx(0.45, abs=0.1)


def test_logistic_regression_reaches_the_published_accuracies(config):
    config = config | {"synthetic_trials": 50}
    rows = run_cell("synthetic", config, learner="logistic", noise="massart")["synthetic"]
    assert [rows[0]["accuracy"], rows[-1]["accuracy"]] == pytest.approx([0.840, 0.738], abs=0.015)


def test_the_published_forest_is_a_shallow_one(rng):
    cell = synthetic.Cell(learner="random-forest", noise="rcn")
    samples = [cell.sample(0.3, rng) for _ in range(20)]

    def accuracy(depth):
        forest = RandomForestClassifier(max_depth=depth, random_state=0)
        scores = [forest.fit(x[:1000], y[:1000]).score(x[1000:], y[1000:]) for x, y in samples]
        return np.mean(scores)

    assert accuracy(5) == pytest.approx(0.693, abs=0.02)
    assert accuracy(20) < 0.693 - 0.032
