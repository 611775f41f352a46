"""Masses from a characteristic function, by the midpoint rule.

Every formula is linear in the band's width or the angle once these are small, so its
relative accuracy, better than 1%, does not depend on how small they are.
"""

from abc import abstractmethod
from math import pi

import numpy as np

from halfspaces.core.geometry import Array, Band, angle, tangent
from halfspaces.problems.marginals._base import Distribution

STEP = 0.25  # between frequencies: mass beyond 2 pi / STEP = 25 is aliased
WIDEST = 10.0  # bands are cut here, where under 1e-4 of the mass is left


def _frequencies(limit: float) -> Array:
    return np.arange(STEP / 2, limit, STEP)


def _fan(u: Array, v: Array, count: int) -> Array:
    """Unit vectors spread over half a turn in the plane of u and v."""
    turns = pi * np.arange(count) / count
    fan: Array = np.outer(np.cos(turns), u) + np.outer(np.sin(turns), v)
    return fan


class Fourier(Distribution):
    @abstractmethod
    def characteristic(self, k: Array) -> Array:
        """E cos(k . x), with k along the last axis."""

    def band_mass(self, band: Band) -> float:
        k = _frequencies(4 * self._reach(band.normal))
        phi = self.characteristic(np.outer(k, band.normal))
        return min(1.0, 2 / pi * STEP * float(phi @ (np.sin(k * min(band.width, WIDEST)) / k)))

    def disagreement(self, u: Array, w: Array) -> float:
        """Integrate the density of the angle at which a turning boundary meets x.

        As -log|2 sin a| = sum cos(2na) / n, that density's n-th harmonic is 2n times the
        one of -E log|e . x| over the unit vectors e of the plane, and this is the integral
        of the characteristic function along e against dk / k, up to a constant.
        """
        theta, v = angle(u, w), tangent(u, w)
        reach = self._reach(_fan(u, v, 32))
        directions, k = _fan(u, v, max(32, int(2 * reach))), _frequencies(reach)
        logarithms = (STEP / k) @ self.characteristic(k[:, None, None] * directions)
        harmonics = np.fft.rfft(logarithms)[1:-1] / len(directions)
        n = np.arange(1, len(harmonics) + 1)
        swept = (harmonics * np.exp(1j * n * theta)).real @ np.sin(n * theta)
        return float(theta + 4 * swept) / pi

    def slab_mass(self, band: Band, v: Array, cuts: Array) -> Array:
        """Gil-Pelaez inversion for sign(u . x) (v . x), restricted to the band."""
        u, width = band.normal, min(band.width, WIDEST)
        across = _frequencies(self._reach(np.stack([u, v])))
        along = np.concatenate([-across, across])
        phi = self.characteristic(np.outer(along, u)[:, None] + np.outer(across, v))
        half_band = np.exp(-0.5j * along * width) * 2 * np.sin(along * width / 2) / along
        restricted = STEP / pi * half_band @ phi
        # The frequencies are evenly spaced, so exp(i cut frequency) runs through powers.
        powers = np.vander(np.exp(1j * STEP * cuts), len(across), increasing=True)
        waves = np.exp(1j * across[0] * cuts) * (powers @ (restricted / across))
        masses: Array = self.band_mass(band) / 2 - STEP / pi * waves.imag
        return masses

    def _reach(self, directions: Array) -> float:
        """A frequency past which the characteristic function is negligible along these."""
        for limit in (6.0, 12.0, 24.0, 48.0, 96.0):
            probes = np.linspace(limit, 1.5 * limit, 5)[:, None, None] * directions
            if np.abs(self.characteristic(probes)).max() < 3e-4:
                return limit
        return 192.0
