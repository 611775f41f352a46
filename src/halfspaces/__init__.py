"""A replication and audit of results on learning halfspaces under heavy noise.

What this module exports is the whole Python interface, and docs/python.md describes it. Every
submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from halfspaces.estimators.improper import DecisionListClassifier, MassartBoostClassifier
    from halfspaces.estimators.localized import LocalizedClassifier
    from halfspaces.estimators.proper import (
        FilterTronClassifier,
        PerspectronClassifier,
        SigmoidSGDClassifier,
        TsybakovClassifier,
    )

__version__ = "0.1.0"
__all__ = [
    "DecisionListClassifier",
    "FilterTronClassifier",
    "LocalizedClassifier",
    "MassartBoostClassifier",
    "PerspectronClassifier",
    "SigmoidSGDClassifier",
    "TsybakovClassifier",
    "__version__",
]


def __getattr__(name: str) -> Any:
    """The classifiers load on first use: most of the pipeline's jobs need no scikit-learn."""
    if name in __all__:
        for module in ("localized", "proper", "improper"):
            if found := getattr(import_module(f"halfspaces.estimators.{module}"), name, None):
                return found
    raise AttributeError(f"module 'halfspaces' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
