"""Trials from Python, with no project folder: `run_trial` and `measure_tolerance`."""
