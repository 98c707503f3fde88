"""One module per command: declare the flags, call a workflow, render."""
