"""The grammar run backwards: sentences from forms, and ways to finish a sentence."""
