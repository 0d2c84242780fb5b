"""Loading a grammar, and reading turns and dialogues with it."""
