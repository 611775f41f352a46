"""Random classification noise: one flip rate, eta, everywhere."""

from halfspaces.problems.noise._flipping import Noise

__all__ = ["Noise"]
