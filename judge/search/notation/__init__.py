"""An input's format as a short text: reading it, checking an input against it, and making inputs. It runs no program.

field     a name in the format. Its values, over the whole file, are one flat list.
axis      the rows of an array or a repeat. Those with the same count share an axis, and so run side by side.
count     a field that says how many there are of something. One that the input does not write is hidden.
layout    where the fields stand (layout.py)
rule      a comparison (conditions.py), or a property such as "sorted" (properties.py)
cut       keeping only some of what a count counts
"""
