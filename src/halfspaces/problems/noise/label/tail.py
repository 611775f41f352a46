"""Flips the points that lie furthest to one side: the optimal attack on averaging."""

from math import inf

from halfspaces.problems.noise.label import LabelAttack, Region
from halfspaces.problems.noise.label._planar import planar_region
from halfspaces.problems.problem import Problem


class Attack(LabelAttack):
    def region(self, problem: Problem) -> Region:
        return planar_region(problem, lean=0, h=inf)
