"""Writing a problem: starting it, making and verifying its tests, and explaining its answers."""
