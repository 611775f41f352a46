"""One package a noise model: it defines `Noise`, and each of its modules an `Attack`."""
