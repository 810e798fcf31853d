"""Dichotomies, growth functions and the VC dimension."""
