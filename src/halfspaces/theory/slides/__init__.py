"""Diakonikolas's slides: one module for each subject."""
