"""Making a failing input smaller."""
