"""From a turn's words to its parses, before any context."""
