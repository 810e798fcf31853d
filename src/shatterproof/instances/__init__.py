"""Reads an instructor's own instance from a file."""
