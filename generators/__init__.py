"""Generators turn a random source and settings into an instance."""
