"""What every game shares: moves, boards, narration, access and the selection of puzzles."""
