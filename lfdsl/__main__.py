"""`python -m lfdsl` is `lfc`."""

from lfdsl.cli import main

main()
