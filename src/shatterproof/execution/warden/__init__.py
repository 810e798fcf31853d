"""Trusted, but exposed: a process that holds a child to its limits and doubts all it says."""
