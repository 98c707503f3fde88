"""Polygon packages, as Codeforces' problem editor exports them."""
