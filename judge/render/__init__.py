"""Results as a terminal screen, JSON or HTML."""
