"""`python3 -m judge`. This file keeps to syntax that any Python can read, so an old one gets the message."""

import sys

if tuple(sys.version_info) < (3, 11):
    sys.stderr.write("judge: needs Python 3.11 or later, and this is " + sys.version.split()[0] + ". ")
    sys.stderr.write("Name a newer one, as in: make judge PYTHON=python3.12\n")
    sys.exit(2)

from judge.boot import main

sys.exit(main())
