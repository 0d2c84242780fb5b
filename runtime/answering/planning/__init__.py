"""From a form to one SQL statement."""
