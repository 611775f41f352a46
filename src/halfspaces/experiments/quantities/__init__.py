"""Quantities that the documents bound, computed on grids that include the extreme cases.

Each module lists its own in `QUANTITIES`. A row holds the true `value` and the symbols that it
depends on; the bound itself is written in the claim, where a reader can hold it to its source.
"""
