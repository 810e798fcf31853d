"""Graders turn an instance and an answer into a verdict: score, codes and facts, no prose."""
