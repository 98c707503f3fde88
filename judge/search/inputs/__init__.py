"""The model of an input format. It imports nothing else of the judge and runs no program.

field    a named list of values: a single number, an array, a column of rows, a grid's cells
count    a single number that says how many there are of something
part     one or more lines of a case, such as an array or a grid (parts.py)
layout   the parts of a case, and how cases follow one another in a file (layout.py)
rule     something true of the values, such as "sorted" or "a tree" (rules/)
format   a layout and its rules (format.py)
reading  one of the formats that fit the examples (learn.py)
cut      keeping only some of what a count counts
"""
