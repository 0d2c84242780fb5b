"""Parsing, reference resolution, elaboration and learning. Nothing here imports Lark or prints."""
