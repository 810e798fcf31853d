"""Turns a question that an instructor writes in a few lines of YAML into an ordinary exercise."""
