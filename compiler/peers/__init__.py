"""Converting from NLTK and Cornell SPF, and to SPF."""
