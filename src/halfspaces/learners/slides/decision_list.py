"""For pickles of DecisionListClassifier."""

from halfspaces.learners.distribution_free.decision_list import DecisionList, Rule

__all__ = ["DecisionList", "Rule"]
