"""Massart noise: flip rates of at most eta, chosen point by point."""

from halfspaces.problems.noise._flipping import Flipping


class Noise(Flipping):
    usual_attack = "quadrant"
