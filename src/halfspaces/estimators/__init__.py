"""The learners as scikit-learn classifiers. docs/python.md is their manual."""
