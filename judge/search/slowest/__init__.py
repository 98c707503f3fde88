"""Looking for the valid input on which a solution is slowest.

scope: how large an input may be. shape: a pattern for its values, edges or letters. measurement: how one run went.
"""
