"""Learners for well-behaved marginals under Massart noise: Part II of the slides."""
