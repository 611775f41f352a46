"""For pickles of MassartBoostClassifier."""

from halfspaces.learners.boosting.massart_boost import Boosted, Vote

__all__ = ["Boosted", "Vote"]
