"""Exact normal and Laplace variates by the ziggurat method, in one compiled loop.

The area under the density is covered by layers of equal area, and a point is drawn from a
random layer. Nearly always it lies under the layer above, and so under the density. numpy
does the same, but calls out for every random word; here the generator, SFC64 seeded from the
caller's, stays in the processor's registers.
"""

from functools import cache
from math import copysign, erfc, exp, log, pi, sqrt

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.solvers.compiled import kernel

LAYERS = 1_024
# Where the tails begin, such that the last of the layers ends at the density's peak.
NORMAL_TAIL, LAPLACE_TAIL = 4.038849846109504, 9.256164544265543

State = tuple[np.uint64, np.uint64, np.uint64, np.uint64]


def normal(n: int, d: int, rng: np.random.Generator) -> Array:
    return _variates(n, d, rng, gaussian=True)


def laplace(n: int, d: int, rng: np.random.Generator) -> Array:
    """Entries of density exp(-|x|) / 2."""
    return _variates(n, d, rng, gaussian=False)


def _variates(n: int, d: int, rng: np.random.Generator, gaussian: bool) -> Array:
    x = np.empty(n * d)
    _fill(x, rng.bit_generator.random_raw(3), *layers(gaussian), gaussian)
    return x.reshape(n, d)


@cache
def layers(gaussian: bool) -> tuple[Array, Array]:
    """Layer i is widths[i] wide and spans heights[i : i + 2], under a density of peak 1.

    The bottom layer is widened by the area of the tail.
    """
    start = NORMAL_TAIL if gaussian else LAPLACE_TAIL
    height = exp(-(start**2) / 2) if gaussian else exp(-start)
    area = start * height + (sqrt(pi / 2) * erfc(start / sqrt(2)) if gaussian else height)
    widths, heights = [area / height, start], [0.0, height]
    while len(widths) < LAYERS:
        heights.append(heights[-1] + area / widths[-1])
        widths.append(sqrt(-2 * log(heights[-1])) if gaussian else -log(heights[-1]))
    return np.array([*widths, 0.0]), np.array([*heights, 1.0])


@kernel
def _fill(x: Array, seed: np.ndarray, widths: Array, heights: Array, gaussian: bool) -> None:
    state = (seed[0], seed[1], seed[2], np.uint64(1))
    for _ in range(12):
        word, state = _next_word(state)
    one = np.uint64(1)  # unsigned indices spare numba its check for negative ones
    i, n = np.uint64(0), np.uint64(len(x))
    while i < n:
        # The common case has a loop of its own, free of calls. A word's low 10 bits choose
        # the layer, and its high 53 a place in [-1, 1).
        while True:
            word, state = _next_word(state)
            layer = word & np.uint64(LAYERS - 1)
            x[i] = (np.int64(word) >> 11) * 2.0**-52 * widths[layer]
            if abs(x[i]) >= widths[layer + one]:
                break
            i += one
            if i == n:
                return
        if layer == 0:
            beyond, state = _tail(state, gaussian)
            x[i] = copysign(beyond, x[i])
            i += one
        else:
            share, state = _uniform(state)
            height = heights[layer] + share * (heights[layer + one] - heights[layer])
            if height < exp(-(x[i] ** 2) / 2 if gaussian else -abs(x[i])):
                i += one


@kernel
def _tail(state: State, gaussian: bool) -> tuple[float, State]:
    """A variate past the start of the tail; the normal one by rejection from an exponential."""
    while True:
        first, state = _uniform(state)
        if not gaussian:
            return LAPLACE_TAIL - log(first), state
        second, state = _uniform(state)
        excess = -log(first) / NORMAL_TAIL
        if excess**2 < -2 * log(second):
            return NORMAL_TAIL + excess, state


@kernel
def _uniform(state: State) -> tuple[float, State]:
    """A uniform variate in (0, 1]."""
    word, state = _next_word(state)
    return float(np.int64(word >> np.uint64(11)) + 1) * 2.0**-53, state


@kernel
def _next_word(state: State) -> tuple[np.uint64, State]:
    a, b, c, counter = state
    word = a + b + counter
    turned = (c << np.uint64(24)) | (c >> np.uint64(40))
    a, b = b ^ (b >> np.uint64(11)), c + (c << np.uint64(3))
    return word, (a, b, turned + word, counter + np.uint64(1))
