"""A module for each kind of answer, with its words beside it. `answers/kind.py` is the guide."""
