"""The catalogue: a folder per topic, and in it a folder per exercise. No list names them."""
