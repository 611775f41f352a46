"""Typed cells and tables, and a writer for each format. Nothing here knows what a table shows.

A format is one module with a function `cell`, which has a case for each type in `cells.Cell`,
and a function `table` if tables are written in that format.
"""
