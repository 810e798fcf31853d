"""Exercises in learning theory that grade themselves."""
