"""Learning entries and weights, from labelled turns or from logs."""
