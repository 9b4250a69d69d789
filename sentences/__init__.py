"""The curated library: collections, sentences and their admin."""
