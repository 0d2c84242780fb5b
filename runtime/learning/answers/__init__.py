"""Learning from answers: turns whose labels are rows, and not forms."""
