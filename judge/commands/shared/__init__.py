"""What several commands share: their flags and target, and what they add to a failure or a report."""
