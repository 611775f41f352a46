"""The constants that meet all the repaired inequalities, against exact masses and wrong choices."""

import re
from dataclasses import replace
from fractions import Fraction
from math import asin, erf, hypot, pi, sqrt
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from helpers import ROOT
from hypothesis import given
from hypothesis import strategies as st

from halfspaces.pipeline.reading import read_yaml
from halfspaces.report.content import constants
from halfspaces.report.results import Results
from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper.certified import Gaussian, Sphere, certified
from halfspaces.theory.paper.proofs import joint_gaussian, joint_sphere

MALICIOUS = joint_sphere.joint_constants_on_the_sphere
FLIPPED = joint_sphere.joint_constants_for_labels_on_the_sphere
GAUSSIAN = joint_gaussian.joint_constants_for_the_gaussian
CONSTANTS = {MALICIOUS.name: Sphere(), FLIPPED.name: Sphere(), GAUSSIAN.name: Gaussian()}


def floats(chosen):
    return SimpleNamespace(**{name: float(value) for name, value in vars(chosen).items()})


@pytest.mark.parametrize("proof", [MALICIOUS, FLIPPED, GAUSSIAN], ids=lambda proof: proof.name)
def test_the_constants_of_the_table_are_the_ones_proved(proof):
    assert proof.cases["stated"].arguments == {"chosen": CONSTANTS[proof.name]}
    assert proof.attempt("stated").outcome == "proved"


@pytest.mark.parametrize(
    ("proof", "part", "name", "factor"),
    [
        (MALICIOUS, joint_sphere.outside_the_band, "band", "0.98"),
        (MALICIOUS, joint_sphere.induction, "band", "1.01"),
        (MALICIOUS, joint_sphere.induction, "kappa", "1.01"),
        (MALICIOUS, joint_sphere.masses_and_target_loss, "kappa", "0.99"),
        (MALICIOUS, joint_sphere.masses_and_target_loss, "tau", "1.01"),
        (MALICIOUS, joint_sphere.second_moments, "tau", "0.99"),
        (MALICIOUS, joint_sphere.second_moments, "spread", "0.99"),
        (MALICIOUS, joint_sphere.inside_the_band, "spread", "1.01"),
        (MALICIOUS, joint_sphere.inside_the_band, "xi", "1.02"),
        (MALICIOUS, joint_sphere.dirty_points, "xi", "0.97"),
        (MALICIOUS, joint_sphere.dirty_points, "draws", "0.7"),
        (MALICIOUS, joint_sphere.dirty_points, "ratio", "1.03"),
        (FLIPPED, joint_sphere.outside_the_band, "band", "0.98"),
        (FLIPPED, joint_sphere.second_moments, "spread", "0.99"),
        (FLIPPED, joint_sphere.flipped_labels, "spread", "1.01"),
        (FLIPPED, joint_sphere.flipped_labels, "label_ratio", "1.02"),
        (GAUSSIAN, joint_gaussian.admissibility, "c2", "1.01"),
        (GAUSSIAN, joint_gaussian.admissibility, "c4", "0.98"),
        (GAUSSIAN, joint_gaussian.admissibility, "c5", "0.99"),
        (GAUSSIAN, joint_gaussian.outside_the_band, "band", "0.6"),
        (GAUSSIAN, joint_gaussian.outside_the_band, "c4", "1.6"),
        (GAUSSIAN, joint_gaussian.induction, "kappa", "1.03"),
        (GAUSSIAN, joint_gaussian.inside_the_band, "kappa", "0.99"),
        (GAUSSIAN, joint_gaussian.inside_the_band, "spread", "0.99"),
        (GAUSSIAN, joint_gaussian.inside_the_band, "ratio", "1.04"),
    ],
)
def test_a_wrong_constant_fails_its_part_and_the_whole(proof, part, name, factor):
    right = CONSTANTS[proof.name]
    wrong = replace(right, **{name: getattr(right, name) * Fraction(factor)})
    assert part(wrong).outcome == proof.compute(wrong).outcome == "unproved"


@given(st.sampled_from([4, 5, 6, 10, 100, 10**5]), st.integers(1, 20))
def test_a_round_on_the_sphere_with_exact_masses(d, k):
    chosen, r = floats(Sphere()), pi / 2**k
    b, tau = chosen.band / 2 ** (k - 1) / sqrt(d), chosen.tau / 2**k / sqrt(d)
    mass = 1 if k == 1 else exact.band_mass(d, b)
    stray = 0 if k == 1 else exact.disagreement_outside(d, b, asin(r))
    spread, eta = sqrt(r**2 / (d - 1) + b**2) / tau, chosen.ratio * 2 / 2**k
    assert stray <= 2 ** -(k + 4) and chosen.kappa * mass + 2 * stray <= 2 ** -(k + 1)
    assert exact.band_mass(d, tau) / mass <= chosen.kappa / 12
    assert 4 * eta / mass + chosen.xi / chosen.draws <= chosen.xi
    assert 2 * chosen.xi + sqrt(4 * chosen.xi) * spread <= chosen.kappa / 32
    shift = 2 * sqrt(chosen.label_ratio * 2 / 2**k / mass) * spread
    assert 2 * shift + chosen.kappa * (1 / 12 + 1 / 8 + 2 / 32) <= chosen.kappa


@given(st.integers(1, 20))
def test_a_gaussian_round_with_exact_masses(k):
    chosen, r = floats(Gaussian()), min(pi / 2 ** (k - 1), pi / 2)
    b, eta = chosen.band / 2 ** (k - 1), chosen.ratio * 2 / 2**k
    tau = chosen.c2 * min(b, 1) * chosen.kappa / (6 * 0.4)
    mass = 1 if k == 1 else erf(b / sqrt(2))
    stray = 1 - mass if r >= 1 else exact.gaussian_disagreement_outside(b, asin(r))
    loss, shift = erf(tau / sqrt(2)) / mass, 2 * sqrt(eta / mass) * hypot(r, b) / tau
    assert loss + 2 * shift + chosen.kappa * (1 / 8 + 2 / 32) <= chosen.kappa
    assert chosen.kappa * mass + 2 * stray <= 2**-k


@pytest.mark.parametrize(
    ("claim", "chosen", "names"),
    [
        ("abl-joint-sphere", Sphere(), "band kappa tau xi draws ratio"),
        ("abl-joint-sphere-labels", Sphere(), "band kappa tau label_ratio"),
        ("abl-joint-gaussian", Gaussian(), "c2 c4 c5 band kappa ratio"),
    ],
)
def test_a_claim_states_the_constants_that_are_proved(claim, chosen, names):
    claims = read_yaml(ROOT / "workflow/claims/4-joint-constants.yaml")
    [statement] = [one["statement"] for one in claims if one["id"] == claim]
    plain = re.sub(r"10\^\{(-\d+)\}", r"1e\1", statement).replace(r"\times 1e", "e")
    stated = {Fraction(literal) for literal in re.findall(r"\d+(?:\.\d+)?(?:e-\d+)?", plain)}
    assert {getattr(chosen, name) for name in names.split()} <= stated


def test_the_table_puts_the_proved_noise_beside_the_measured():
    tolerance = pd.DataFrame(
        [
            ("abl", "sphere", "malicious", 0.1, 0.05),
            ("abl", "sphere", "malicious", 0.01, 0.004),
            ("abl", "sphere", "label", 0.1, 0.06),
            ("abl", "gaussian", "label", 0.1, 0.07),
            ("abl", "gaussian", "malicious", 0.1, 0.01),
        ],
        columns=["learner", "marginal", "noise", "epsilon", "tolerance"],
    )
    quantities = pd.DataFrame(certified.table_rows(np.random.default_rng(0)))
    config = {"learners": {"abl": {"m": {"per_dimension": 2, "plus": 1}}}}
    results = Results([], {"quantities": quantities, "tolerance": tolerance}, config, "", "", {})
    proved, measured = constants.certified(results).groups[1]
    ratios = (Sphere().ratio, Sphere().label_ratio, Gaussian().ratio)
    assert [cell.value for cell in proved[1:]] == [float(ratio) for ratio in ratios]
    assert [cell.value for cell in measured[1:]] == pytest.approx([0.4, 0.6, 0.7])
