"""The learners that the slides name. They give no steps, so each is a reconstruction.

Each has `Constants` and `learn(oracle, task, constants)`, with a MassartTask.
"""
