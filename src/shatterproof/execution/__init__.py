"""Runs untrusted notebook cells: host → warden → child. What all sides share lies at the top."""
