"""Awasthi, Balcan and Long's paper: one module for each section or appendix."""
