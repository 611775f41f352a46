"""Learners for Tsybakov noise, which descend on certificates that a halfspace is wrong."""
