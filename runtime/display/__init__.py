"""Readings, differences and weights as people see them. Nothing here prints."""
