"""Bugs planted on purpose, to see whether the audit and the tests notice. See docs/sabotage.md."""
