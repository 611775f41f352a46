"""A replication and audit of results on learning halfspaces under heavy noise.

What this module exports is the whole Python interface, and docs/python.md describes it. Every
submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from halfspaces.core.geometry import Band as Band
    from halfspaces.estimators.improper import DecisionListClassifier as DecisionListClassifier
    from halfspaces.estimators.improper import MassartBoostClassifier as MassartBoostClassifier
    from halfspaces.estimators.localized import LocalizedClassifier as LocalizedClassifier
    from halfspaces.estimators.proper import FilterTronClassifier as FilterTronClassifier
    from halfspaces.estimators.proper import PerspectronClassifier as PerspectronClassifier
    from halfspaces.estimators.proper import SigmoidSGDClassifier as SigmoidSGDClassifier
    from halfspaces.estimators.proper import TsybakovClassifier as TsybakovClassifier
    from halfspaces.lab.tolerance import measure_tolerance as measure_tolerance
    from halfspaces.lab.trial import run_trial as run_trial

__version__ = "0.2.0"

_MODULES = {
    "Band": "core.geometry",
    "DecisionListClassifier": "estimators.improper",
    "FilterTronClassifier": "estimators.proper",
    "LocalizedClassifier": "estimators.localized",
    "MassartBoostClassifier": "estimators.improper",
    "PerspectronClassifier": "estimators.proper",
    "SigmoidSGDClassifier": "estimators.proper",
    "TsybakovClassifier": "estimators.proper",
    "measure_tolerance": "lab.tolerance",
    "run_trial": "lab.trial",
}
__all__ = ["__version__"]
__all__ += list(_MODULES)


def __getattr__(name: str) -> Any:
    """Each export loads on first use: most of the pipeline's jobs need none of them."""
    if name not in _MODULES:
        raise AttributeError(f"module 'halfspaces' has no attribute {name!r}")
    return getattr(import_module(f"halfspaces.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
