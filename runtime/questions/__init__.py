"""Questions about any database: matching a schema, and completing what a question leaves out."""
