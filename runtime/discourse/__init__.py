"""What a dialogue remembers, and how a parse is taken through it."""
