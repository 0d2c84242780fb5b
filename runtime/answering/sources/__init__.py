"""Where rows come from: connections, CSV files, bound tables and the names in them."""
