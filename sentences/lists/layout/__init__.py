"""From text or cells to a table."""
