"""Training, measuring and parsing on corpus files."""
