"""Care for each player, and what the host remembers from one evening to the next."""
