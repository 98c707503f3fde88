"""Working out the text of an input format, from a problem's tests and its statement."""
