"""Trials, searches and exact computations. They write tables and never judge them."""
