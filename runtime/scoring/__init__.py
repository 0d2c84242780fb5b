"""What scores an entry where it stands, and what scores a whole form."""
