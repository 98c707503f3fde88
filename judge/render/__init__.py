"""Results as a terminal screen, JSON, HTML or CSV."""
