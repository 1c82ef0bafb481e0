"""What makes the host good company in any game: remarks, awards, and an ending that suits the evening."""
