"""The lemmas' quantities on real rounds, against plain sampling and a dense grid of the ball."""

from functools import cache

import numpy as np
import pytest
from helpers import instance, pair

from halfspaces.core.geometry import classify, unit
from halfspaces.pipeline.defaults import packaged
from halfspaces.problems.attacks import Candidate
from halfspaces.trials import entrants, examiner, runner

D = 3  # so that a grid covers the ball


@cache
def last_round(noise):
    """The record, the round, its labels and which of its points were dirty."""
    attack = Candidate("pin" if noise == "malicious" else "slab")
    drawn = instance("gaussian", noise, D, 0.03)
    entrant = entrants.built_in("abl", packaged()["learners"]["abl"])
    watcher = runner.run(entrant, drawn, 0.01, drawn.attacked(0.01, attack), examiner.Examiner)
    observer = watcher.observer
    return observer.records[-1], *observer.latest, observer.source


def ball(stage):
    """Points of B(u, r) ∩ B(0, 1), many of them on its two spheres."""
    rng = np.random.default_rng(1)
    z = rng.standard_normal((3_000, D))
    z *= np.minimum(2 * rng.random((3_000, 1)), 1) / np.linalg.norm(z, axis=1, keepdims=True)
    w = stage.u + stage.r * z
    return w / np.maximum(np.linalg.norm(w, axis=1, keepdims=True), 1)


def losses(w, x, y, stage):
    return np.maximum(1 - y * (w @ x.T) / stage.tau, 0)


def rejected(stage, n, rng):
    x = rng.standard_normal((n, D))
    return x[np.abs(x @ stage.u) < stage.b]


def test_the_largest_differences_in_loss_match_a_grid():
    record, done, y, source = last_round("malicious")
    assert source.dirty.any() and done.q.min() < 1
    loss = losses(ball(done.stage), done.x, y, done.stage)
    clean = loss[:, ~source.dirty].mean(axis=1)
    weighted = np.average(loss, axis=1, weights=done.q)
    on_grid = {
        "clean_excess": (clean - weighted).max(),
        "weighted_excess": (weighted - 2 * clean).max(),
        "labelled_deviation": np.abs(weighted - loss[:, done.labelled].mean(axis=1)).max(),
    }
    for column, value in on_grid.items():
        assert record[column] == pytest.approx(value, rel=0.1, abs=0.003), column


def test_the_deviation_from_the_law_matches_rejection_sampling(rng):
    record, done, y, source = last_round("malicious")
    w, x = ball(done.stage)[:400], rejected(done.stage, 300_000, rng)[:30_000]
    law = losses(w, x, classify(source.problem.target, x), done.stage).mean(axis=1)
    clean = losses(w, done.x, y, done.stage)[:, ~source.dirty].mean(axis=1)
    # The examiner's own sample of the law is eight times W, so it errs by a third as much as W.
    assert record["clean_deviation"] == pytest.approx(np.abs(law - clean).max(), rel=0.5)


def test_the_shift_by_flips_matches_a_grid():
    record, done, y, source = last_round("label")
    w, true = ball(done.stage), classify(source.problem.target, done.x)
    shift = (losses(w, done.x, y, done.stage) - losses(w, done.x, true, done.stage)).mean(axis=1)
    assert record["flip_shift"] == pytest.approx(np.abs(shift).max(), rel=0.05)
    assert record["flip_shift"] > 0.01


def test_the_moment_and_the_variation_match_their_definitions():
    record, done, _, _ = last_round("malicious")
    moments = (ball(done.stage) @ done.x.T) ** 2 @ done.q / len(done.x)
    assert record["moment"] == pytest.approx(moments.max(), rel=0.03)
    p = done.q / done.q.sum()
    assert record["variation"] == pytest.approx(1 - np.minimum(p, 1 / len(p)).sum())


def test_the_error_in_the_band_matches_rejection_sampling(rng):
    record, done, _, source = last_round("malicious")
    x = rejected(done.stage, 1_000_000, rng)
    error = np.mean(classify(done.w, x) != classify(source.problem.target, x))
    assert record["band_error"] == pytest.approx(error, abs=4 * (error / 8 / len(done.x)) ** 0.5)
    assert error > 0.02


@pytest.mark.parametrize(("theta", "b"), [(0.3, 0.1), (1.0, 0.5)])
def test_the_error_outside_the_band_matches_sampling(theta, b, rng):
    target, w = pair(4, theta, rng)
    u, x = unit(target + 0.3 * rng.standard_normal(4)), rng.standard_normal((1_000_000, 4))
    outside = np.mean((classify(w, x) != classify(target, x)) & (np.abs(x @ u) >= b))
    assert examiner._gaussian_outside(target, w, u, b) == pytest.approx(outside, rel=0.02)
