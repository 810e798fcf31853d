"""Halfspaces, linear programs and separability."""
