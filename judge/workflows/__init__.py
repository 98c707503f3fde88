"""The judge's jobs. They yield results and never print."""
