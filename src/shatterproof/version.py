"""The release, which every stored verdict names."""

__version__ = "1.1.0"
