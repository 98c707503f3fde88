"""`judge verify --mutants`: would the tests notice a small mistake in the solution?

mutant     the solution with one mistake (mistakes.py)
refusal    code that only turns bad input away, in which no mistake is made (refusals.py)
survivor   a mutant that passes every test (lab.py runs them, through runner.py)
witness    a valid input on which a survivor is wrong, and the oracle's answer (witnesses.py)

audit.py puts these together.
"""
