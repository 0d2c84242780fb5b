"""Learning from conversations with no labels (Artzi and Zettlemoyer 2011)."""
