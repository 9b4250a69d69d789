"""From a table to entries, and a verdict on each."""
