"""`halfspaces tolerance`: the noise rate that a learner tolerates."""

import sys
import warnings
from typing import Any

from halfspaces.cli.lab_options import reported, spelt_out
from halfspaces.lab.tolerance import measure_tolerance


def tolerance(**options: Any) -> None:
    with reported(), warnings.catch_warnings(record=True) as doubts:
        found = measure_tolerance(**spelt_out(options))
    rates = (found.tolerance, found.low, found.high)
    point, low, high = (rate / options["epsilon"] for rate in rates)
    print(f"tolerance {found.tolerance:.3g}: {point:.2f} epsilon, between {low:.2f} and {high:.2f}")
    print(f"worst attack: {found.attack}")
    for doubt in doubts:
        print(f"Warning: {doubt.message}", file=sys.stderr)
