"""One runner for every learner and noise model, its observers, and the searches built on it."""
