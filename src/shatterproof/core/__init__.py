"""What every exercise is made of, and the one way from an answer to a result."""
