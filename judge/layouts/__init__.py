"""Each way of laying out tests, read into a Problem."""
