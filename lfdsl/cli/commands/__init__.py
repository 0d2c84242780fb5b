"""One module for each subcommand of `lfc`, holding its `command`."""
