"""The rules by which constituents combine, and the tables that they are compiled to."""
