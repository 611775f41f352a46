"""The Massart booster, with each of its weak learners."""
