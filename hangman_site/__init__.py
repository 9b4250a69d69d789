"""The site: its settings, its rules and what runs it."""
