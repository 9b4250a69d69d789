"""Playing together, live."""
