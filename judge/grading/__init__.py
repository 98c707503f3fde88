"""From the facts of a run to a verdict, and from verdicts to whether they were expected."""
