"""Types, terms and categories, with their evaluation and printing. Nothing here reads a file."""
