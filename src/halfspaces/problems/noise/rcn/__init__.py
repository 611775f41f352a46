"""Random classification noise: one flip rate, eta, everywhere."""

from halfspaces.problems.noise._flipping import Flipping


class Noise(Flipping):
    usual_attack = "constant"
