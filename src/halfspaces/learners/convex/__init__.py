"""Minimizers of a convex surrogate loss, which the slides show to fail under Massart noise."""
