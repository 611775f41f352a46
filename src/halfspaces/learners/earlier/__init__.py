"""The passive learners that the paper compares itself with."""
