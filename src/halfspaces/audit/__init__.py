"""From tables to verdicts. Nothing here runs a learner."""
