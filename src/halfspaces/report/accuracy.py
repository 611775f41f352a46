"""What `halfspaces compare` prints."""

import pandas as pd

from halfspaces.report.content.accuracy import METHOD, comparison
from halfspaces.report.render import plain

__all__ = ["METHOD", "summary"]


def summary(folds: pd.DataFrame) -> list[list[str]]:
    """One data set's comparison in plain text: a header, and a row for each learner."""
    return plain.table(comparison(folds))
