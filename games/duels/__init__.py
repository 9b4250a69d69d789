"""Two friends trade secrets over days, by one lasting link."""
