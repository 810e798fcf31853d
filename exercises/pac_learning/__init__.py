"""Learning from a sample: true error, consistent learners, and finite classes."""

PLACE = 250
