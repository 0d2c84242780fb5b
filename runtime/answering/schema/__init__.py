"""What `lfc init` reads in a database, and the starter grammar that it writes."""
