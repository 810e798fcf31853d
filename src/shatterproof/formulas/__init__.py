"""Whether two formulas are equal on a domain. `comparing.py` is the way in."""
