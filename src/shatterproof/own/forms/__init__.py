"""A module for each form that a question or one of its parts can take."""
