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
REACHES = np.array([6.0, 12.0, 24.0, 48.0, 96.0])  # frequencies at which an integral may end
NEGLIGIBLE = 3e-4  # a value of the characteristic function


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
        return float(self._band_masses(band.normal, np.array([band.width]))[0])

    def disagreement(self, u: Array, w: Array) -> float:
        """Integrate the density of the angle at which a turning boundary meets x.

        As -log|2 sin a| = sum cos(2na) / n, that density's n-th harmonic is 2n times the
        one of -E log|e . x| over the unit vectors e of the plane, and this is the integral
        of the characteristic function along e against dk / k, up to a constant.
        """
        theta, v = angle(u, w), tangent(u, w)
        reach = self._reach(_fan(u, v, 32))
        directions = _fan(u, v, max(32, int(2 * reach)))
        harmonics = np.fft.rfft(self._logarithms(directions, reach))[1:-1] / len(directions)
        n = np.arange(1, len(harmonics) + 1)
        swept = (harmonics * np.exp(1j * n * theta)).real @ np.sin(n * theta)
        return float(theta + 4 * swept) / pi

    def slab_mass(self, band: Band, v: Array, cuts: Array) -> Array:
        return np.asarray(self.slab_masses(band.normal, np.array([band.width]), v, cuts)[0])

    def slab_masses(self, u: Array, widths: Array, v: Array, cuts: Array) -> Array:
        """Gil-Pelaez inversion for sign(u . x) (v . x), restricted to each band."""
        across = _frequencies(self._reach(np.stack([u, v])))
        along = np.concatenate([-across, across])
        phi = self._on_plane(u, v, along, across)
        turns = np.outer(np.minimum(widths, WIDEST), along) / 2
        half_bands = np.exp(-1j * turns) * 2 * np.sin(turns) / along
        restricted = STEP / pi * half_bands @ phi
        # The frequencies are evenly spaced, so exp(i cut frequency) runs through powers.
        powers = np.vander(np.exp(1j * STEP * cuts), len(across), increasing=True)
        waves = np.exp(1j * across[0] * cuts) * ((restricted / across) @ powers.T)
        masses: Array = self._band_masses(u, widths)[:, None] / 2 - STEP / pi * waves.imag
        return masses

    def _on_plane(self, u: Array, v: Array, along: Array, across: Array) -> Array:
        """The characteristic function at along u + across v, in blocks that fit the cache."""
        blocks = np.array_split(along, 1 + len(along) * len(across) * self.d // 10**6)
        return np.vstack(
            [self.characteristic(np.outer(k, u)[:, None] + np.outer(across, v)) for k in blocks]
        )

    def _band_masses(self, u: Array, widths: Array) -> Array:
        k = _frequencies(4 * self._reach(u))
        waves = np.sin(np.outer(np.minimum(widths, WIDEST), k)) / k
        return np.asarray(
            np.minimum(2 / pi * STEP * waves @ self.characteristic(np.outer(k, u)), 1)
        )

    def _logarithms(self, directions: Array, reach: float) -> Array:
        """The integral of the characteristic function against dk / k, along each direction.

        With a sparse target it decays slowly along a few directions only, so each is followed
        just as far as it matters.
        """
        total, rows, k = np.zeros(len(directions)), np.arange(len(directions)), _frequencies(reach)
        for block in np.split(k, np.searchsorted(k, REACHES[reach > REACHES])):
            phi = self.characteristic(block[:, None, None] * directions[rows])
            total[rows] += (STEP / block) @ phi
            rows = rows[np.abs(phi[len(block) // 2 :]).max(axis=0) > NEGLIGIBLE / 10]
            if not len(rows):
                break
        return total

    def _reach(self, directions: Array) -> float:
        """A frequency past which the characteristic function is negligible along these."""
        for limit in REACHES:
            probes = np.linspace(limit, 1.5 * limit, 5)[:, None, None] * directions
            if np.abs(self.characteristic(probes)).max() < NEGLIGIBLE:
                return float(limit)
        return 192.0
