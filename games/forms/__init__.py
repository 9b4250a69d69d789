"""Forms: they check what was typed, and keep it when it is refused."""
