"""Fixed data sets: reading them, planting noise in them, and comparing classifiers on them."""
