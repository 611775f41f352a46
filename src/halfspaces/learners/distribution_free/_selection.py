"""The proper learners train on most of their sample, and pick an iterate on the rest."""

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.sample import Sample

TRAINING = 0.8
CANDIDATES = 200


def select(iterates: list[Array], held: Sample) -> Array:
    spaced = np.unique(np.linspace(0, len(iterates) - 1, CANDIDATES).astype(int))
    return held.best(np.array([iterates[index] for index in spaced]))
