"""One module an algorithm.

Each has a `Constants` schema and `learn(oracle, task, constants)`. Its constants are
configured under the name of the module that defines that schema.
"""
