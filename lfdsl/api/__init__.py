"""The Python API, which `lfdsl` exports. It opens files and databases, and prints nothing."""
