"""From text to lines, and the ways to cut them into cells."""
