"""Answering forms from a database or from an application's functions."""
