"""What every feature may use: errors, rate limits, names, the visitor, sessions and base forms."""
