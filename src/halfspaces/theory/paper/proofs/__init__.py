"""Machine proofs and certified witnesses for the paper, by section or appendix."""
