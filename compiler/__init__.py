"""Names, types and diagnostics: from source to a compiled lexicon, its tables and its file."""
