"""Trusted: the rules that the Linux kernel enforces, set before any student's code runs."""
