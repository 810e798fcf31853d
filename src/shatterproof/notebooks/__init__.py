"""The released notebook, its helper, and reading what comes back."""
