"""Checks that an exercise grades its own variants rightly."""
