"""Looking for the valid input on which a solution is slowest.

family       all the large inputs that can be built for a problem: Shaped in a format, or else Repeated
scope        how large an input in a format may be
shape        a pattern for its values, edges or letters
pump         an example with a gap, where there is no format
measurement  how one run went
"""
