"""A local judge for competitive programming."""

__version__ = "2.0.0"
