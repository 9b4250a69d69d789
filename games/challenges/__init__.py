"""A private list behind a link: homework for a class, or a quiz."""
