"""Inner loops, compiled by numba when they are first called and cached on disk.

numba is imported by that first call, so a process that calls no kernel pays nothing.
"""

import hashlib
import inspect
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, ParamSpec, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]  # of single or double precision
P = ParamSpec("P")
R = TypeVar("R")

# Sums may be reordered, so that they use vector instructions. Infinities keep their meaning.
OPTIONS: dict[str, Any] = {"fastmath": {"reassoc", "contract"}, "error_model": "numpy"}


class kernel(Generic[P, R]):
    """Decorates a function that numba can compile. Kernels do not check array bounds."""

    def __init__(self, function: Callable[P, R]) -> None:
        self._function = function

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        return self._compiled(*args, **kwargs)

    @cached_property
    def _compiled(self) -> Callable[P, R]:
        import numba

        # numba watches only a function's own file, so the name under which it is cached also
        # covers the files of the kernels that it can call.
        function = self._function
        visible = (k._function for k in function.__globals__.values() if isinstance(k, kernel))
        files = sorted({__file__, *map(inspect.getfile, visible)})
        sources = hashlib.sha256(b"".join(Path(file).read_bytes() for file in files))
        function.__qualname__ = f"{function.__name__}_{sources.hexdigest()[:8]}"
        try:
            return cast("Callable[P, R]", numba.njit(cache=True, **OPTIONS)(function))
        except RuntimeError:  # neither the package's folder nor the user's cache is writable
            return cast("Callable[P, R]", numba.njit(**OPTIONS)(function))

    @property
    def _numba_type_(self) -> object:
        """numba asks for this when one kernel calls another."""
        import numba

        return numba.extending.typeof_impl(self._compiled, None)


@kernel
def dot(a: Floats, b: Floats) -> float:
    """The inner product, in double precision."""
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


def doubles(values: Floats, *shape: int) -> NDArray[np.float64]:
    """An array in the one layout that kernels are compiled for, checked to have this shape."""
    if values.shape != shape:
        raise ValueError(f"expected an array of shape {shape}, not {values.shape}")
    return np.ascontiguousarray(values, dtype=np.float64)
