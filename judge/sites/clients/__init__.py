"""One client for each online judge that has an API."""
