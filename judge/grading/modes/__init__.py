"""The ways of running a solution on a case. Each is a function from a jury, a program and a case to a Ruling."""
