"""Answering turns from a database."""
