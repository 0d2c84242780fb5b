"""Spelling: the syntax of `.lex` files and of other notations. Nothing here knows a type's use."""
