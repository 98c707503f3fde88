"""Making a failing input smaller, step by step, while it still fails and keeps its format's rules."""
