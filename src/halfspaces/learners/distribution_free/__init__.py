"""Learners for any marginal under Massart or random noise: Part I of the slides."""
