"""Shrinking an input as text."""
