"""Our own format, solutions/NAME.py beside testdata/NAME/. It is the one that the judge also writes."""
