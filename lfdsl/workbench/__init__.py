"""Tools for those who write grammars, built on the compiler and the runtime."""
