import numpy as np
import pytest
from helpers import run_cell

from halfspaces.experiments.kinds import synthetic
from halfspaces.experiments.published.learners import worst_slab


def test_the_worst_slab_is_that_of_a_plain_search(rng):
    margins, losses = rng.standard_normal((2, 6, 57))
    for found, m, loss in zip(worst_slab(margins, losses), margins, losses, strict=True):
        slabs = [np.argsort(abs(m))[: t * 57 // 10] for t in range(1, 10)]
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
