"""Marginals, noise models and attacks: everything that knows the target."""
