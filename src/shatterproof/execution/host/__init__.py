"""Trusted: runs in the grader's own process, hands out jobs, and never hears from a child."""
