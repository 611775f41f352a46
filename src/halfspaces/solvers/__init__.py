"""The optimization problems inside the learners, each with a cvxpy reference."""
