"""Blum's challenge: a disjunction, with noise only on the example that has every relevant bit."""

import numpy as np

from halfspaces.problems.finite import Finite

RELEVANT, IRRELEVANT = 400, 20
D = RELEVANT + IRRELEVANT + 1


def build(rng: np.random.Generator, bits: int | None = None) -> Finite:
    relevant = 1.0 * (np.arange(D - 1) < RELEVANT)
    single = np.eye(D - 1)
    x = np.vstack([single, relevant, single[:RELEVANT] + 1 - relevant])
    counts = [RELEVANT, IRRELEVANT, 1, RELEVANT]
    mass = np.repeat(np.array([0.35, 0.35, 0.2, 0.1]) / counts, counts)
    x = np.column_stack([x, np.ones(len(x))]) / (RELEVANT + 1) ** 0.5
    flip = np.repeat([0, 0, 0.01, 0], counts)
    return Finite.halfspace(x, mass, np.append(relevant, -1 / 2), flip)


def by_symmetry(relevant: int = 20_000, irrelevant: int = 1_000) -> Finite:
    """A version too large to sample. A convex loss has a minimizer that treats all relevant bits
    alike, and all irrelevant ones, so two scaled counts and a constant stand for the bits."""
    counts = np.array([[1, 0, 1], [0, 1, 1], [relevant, 0, 1], [1, irrelevant, 1]])
    scale = np.sqrt([relevant, irrelevant, 1])
    mass, flip = np.array([0.495, 0.495, 0.005, 0.005]), np.array([0, 0, 0.01, 0])
    return Finite.halfspace(counts / scale, mass, np.array([1, 0, -1 / 2]) * scale, flip)
