"""Labelled dialogues: reading them, replaying them, and measuring a grammar on them."""
