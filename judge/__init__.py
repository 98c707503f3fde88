"""A local judge for competitive programming."""

__version__ = "1.0.0"
