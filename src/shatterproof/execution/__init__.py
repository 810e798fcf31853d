"""Runs untrusted notebook cells in limited, isolated child processes."""
