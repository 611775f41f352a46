"""One module a kind of experiment; each defines the `Cell` that one job computes."""
