"""From a file's bytes to its text, or to the cells of a workbook or a Word document."""
