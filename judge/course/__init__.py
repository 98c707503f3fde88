"""A problem set as a course: levels (levels.py), and how far a student has got (progress.py)."""
